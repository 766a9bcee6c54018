// The flash of every module, in KB. tools/holdem399/building/layout.py has the same figures.
//
//      0  MicroPython, with the game frozen in
//    896  /rom: the computers' tables, and the board's wiring
//   1280  the filesystem, which no UF2 touches. Moving it would cost every owner his save.
//   2048
#define MICROPY_HW_ROMFS_BYTES          (384 * 1024)
#define MICROPY_HW_FLASH_STORAGE_BASE   (1280 * 1024)
#define MICROPY_HW_FLASH_STORAGE_BYTES  (768 * 1024)

// `holdem399 flash` knows our MicroPython by this name.
#define MICROPY_HW_BOARD_NAME           "Hold'em 399"

// The game has one thread, and a lock round every allocation would slow it.
#define MICROPY_PY_THREAD               (0)

// It remembers where each name was last found. The game has more names than the usual 128 serve.
#define MICROPY_OPT_MAP_LOOKUP_CACHE_SIZE (1024)

// A dict that outgrows its size is copied, so start with room for all of the modules.
#define MICROPY_LOADED_MODULES_DICT_SIZE (293)

// A collection that outgrows this stack has to go over the whole heap again.
#define MICROPY_ALLOC_GC_STACK_SIZE     (256)

// It would take 2 KB of heap to tell each module its path, which a traceback has anyway.
#define MICROPY_PY___FILE__             (0)
