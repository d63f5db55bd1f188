#include "libanalyze/workshop/listing.h"

void listing_free(Listing *listing) {
    g_free(listing->title);
    g_free(listing->author);
    g_free(listing->workshop);
    g_free(listing->file);
    g_ptr_array_unref(listing->tags);
    g_free(listing->status);
    g_free(listing->misere_outcome);
    g_free(listing->reduced_from);
    g_free(listing);
}

GPtrArray *listings_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)listing_free);
}
