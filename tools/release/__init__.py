"""`make release`: all that an owner needs, in one folder, so that he needs no compiler."""
