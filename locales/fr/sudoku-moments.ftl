sudoku_first_choose = De 1 à 9 par ligne, colonne et bloc. Choisis la case entourée.
sudoku_first_enter = Sa ligne, sa colonne et son bloc ne laissent que le { $digit }. Appuie sur { $digit }.
sudoku_first_note = { $first } ou { $second } ? Active Notes, et note le { $first } dans la case entourée.
sudoku_first_leave_notes = Désactive Notes pour placer des chiffres. Tu bloques ? Touche Indice.

sudoku_compare_first = Ta première victoire à ce niveau.
sudoku_compare_best = { $time } de moins que ton ancien record.
sudoku_compare_faster = { $time } de moins que ta moyenne récente.
sudoku_compare_same = Pile dans ta moyenne récente.
sudoku_compare_slower = { $time } de plus que ta moyenne récente.

sudoku_cells_filled = Cases remplies
sudoku_latest_moves = Derniers coups
sudoku_no_moves = Choisis une case, puis un chiffre. Tes coups s’afficheront ici.
sudoku_chain_so_far = La chaîne jusqu’ici

sudoku_progress_times = Temps par niveau
sudoku_progress_wins = Résolues
sudoku_progress_average = Moyenne

sudoku_preview = Aperçu de la grille
sudoku_settings_board = La grille
sudoku_settings_timer = Chrono
sudoku_marking_tools = Outils de marquage
sudoku_marking_tools_hint = Notes de coin, couleurs et surlignage, près du pavé
