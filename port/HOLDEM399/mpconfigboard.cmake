# A variant for each module names its maker's file in the Pico SDK, which has its crystal, its
# boot stage and its flash clock.
set(MICROPY_FROZEN_MANIFEST ${MICROPY_BOARD_DIR}/manifest.py)
