set(PICO_BOARD "waveshare_rp2040_zero")
set(PICO_PLATFORM "rp2040")
