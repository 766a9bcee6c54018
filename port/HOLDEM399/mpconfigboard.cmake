# A variant for each module names its maker's file in the Pico SDK, which has its crystal, its
# boot stage and its flash clock.
set(MICROPY_FROZEN_MANIFEST ${MICROPY_BOARD_DIR}/manifest.py)

# The rest is compiled for size, which suits the flash cache.
foreach(busy gc qstr runtime bc obj objtype objfun)
    set_source_files_properties(${MICROPY_DIR}/py/${busy}.c PROPERTIES COMPILE_OPTIONS -O2)
endforeach()

add_link_options(-L${MICROPY_BOARD_DIR})  # for in_ram.ld
