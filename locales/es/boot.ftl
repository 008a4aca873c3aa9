language_name = Español
app_description = Sudoku, problemas de ajedrez y Una línea de más. Gratis, sin conexión y sin cuenta.
no_script = Triptych necesita JavaScript. Actívalo para esta página y recárgala.

game_sudoku = Sudoku
game_chess = Ajedrez
game_one_line = Una línea de más
screen_loading = Cargando…
update_reload = Recargar

boot_failed = No se pudo cargar Triptych
boot_download_failed = No se pudo descargar una parte. Revisa tu conexión.
boot_browser_too_old = Necesita un navegador reciente con WebAssembly activado.
boot_crashed = Triptych se detuvo de repente
boot_crash_cause = Se quedó sin memoria o tuvo un error interno.
boot_progress_safe = Tu progreso guardado está a salvo. Recarga para seguir.
