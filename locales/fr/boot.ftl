language_name = Français
app_description = Sudoku, problèmes d’échecs et Un trait de trop. Gratuit, hors ligne et sans compte.
no_script = Triptych a besoin de JavaScript. Active-le pour cette page, puis recharge-la.

game_sudoku = Sudoku
game_chess = Problèmes d’échecs
game_one_line = Un trait de trop
screen_loading = Chargement…
update_reload = Recharger

boot_failed = Impossible de charger Triptych
boot_download_failed = Une partie n’a pas pu être téléchargée. Vérifie ta connexion.
boot_browser_too_old = Il faut un navigateur récent, avec WebAssembly activé.
boot_crashed = Triptych s’est arrêté brusquement
boot_crash_cause = Il a manqué de mémoire ou rencontré une erreur interne.
boot_progress_safe = Ta progression enregistrée est intacte. Recharge la page pour continuer.
