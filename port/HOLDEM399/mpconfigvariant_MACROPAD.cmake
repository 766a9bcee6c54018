set(PICO_BOARD "adafruit_macropad_rp2040")
set(PICO_PLATFORM "rp2040")
