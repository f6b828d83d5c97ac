/* buoy PACK: plays two seconds of a pack, and follows the water at the middle of its first domain.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <tidewright.h>

static void check(tw_instance* water, tw_status status)
{
    if (status != TW_OK) {
        fprintf(stderr, "%s\n", tw_last_error(water));
        exit((int)status);
    }
}

int main(int argc, char** argv)
{
    FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("usage: buoy PACK\n", stderr);
        return 2;
    }
    fseek(file, 0, SEEK_END);
    void* pack = malloc((size_t)ftell(file));
    size_t size = (size_t)ftell(file);
    rewind(file);
    size = fread(pack, 1, size, file);
    fclose(file);

    tw_instance* water = tw_create(0);
    check(water, tw_load(water, pack, size));
    free(pack);

    tw_layers domain;
    check(water, tw_get_layers(water, 0, &domain));
    const tw_vec3 middle
        = {(domain.low.x + domain.high.x) / 2, domain.low.y, (domain.low.z + domain.high.z) / 2};

    /* A game's loop, at 25 frames a second. */
    for (int frame = 1; frame <= 50; ++frame) {
        tw_sample buoy;
        tw_mesh surface;
        check(water, tw_advance(water, 0.04));
        check(water, tw_sample_water(water, &middle, 1, 0.02f, &buoy));
        check(water, tw_get_water_mesh(water, 0, &surface));
        if (frame % 10 == 0)
            printf("level %.3f m, %zu triangles to draw\n", buoy.level, surface.triangle_count);
    }

    uint64_t hash;
    check(water, tw_get_hash(water, &hash));
    printf("hash %016" PRIx64 "\n", hash);
    tw_destroy(water);
    return 0;
}
