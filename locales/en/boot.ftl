### These travel inside the page, to be shown before anything else has loaded. They take no arguments.

# The language's name for itself, as Settings lists it.
language_name = English
app_description = Sudoku, chess puzzles and One Line Too Many. Free, offline, and no account.
no_script = Triptych needs JavaScript. Turn it on for this page, and reload.

game_sudoku = Sudoku
game_chess = Chess Puzzles
game_one_line = One Line Too Many
screen_loading = Loading…
update_reload = Reload

boot_failed = Triptych could not load
boot_download_failed = Part of it could not be downloaded. Check your connection.
boot_browser_too_old = It needs a recent browser with WebAssembly turned on.
boot_crashed = Triptych stopped unexpectedly
boot_crash_cause = It ran out of memory, or met a fault of its own.
boot_progress_safe = Your saved progress is safe. Reload to carry on.
