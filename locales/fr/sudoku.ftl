sudoku_level_title =
    Niveau { $level } · { $level ->
        [1] Débutant
        [2] Doux
        [3] Facile
        [4] Modéré
        [5] Moyen
        [6] Corsé
        [7] Difficile
        [8] Expert
        [9] Maître
       *[10] Extrême
    }
sudoku_level_meaning =
    { $fewest } à { $most } chiffres. { $level ->
        [1] Dernières cases et singletons de bloc.
        [2] Singletons dans les blocs.
        [3] Singletons en ligne et en colonne.
        [4] Singletons nus et premiers motifs.
        [5] Intersections ligne-bloc.
        [6] Paires, triplets et X-Wings.
        [7] Gratte-ciel, cerfs-volants et Wings.
        [8] Rectangles, W-Wings et grands Wings.
        [9] Ensembles ALS et boucles.
       *[10] Longues chaînes et Méduse 3D.
    }
sudoku_level_spoken = { $title }. { $meaning }
sudoku_daily_level = Du jour · Niveau { $level }

sudoku_home_new = Dix niveaux, à résoudre par pure logique
sudoku_home_solved = Niveau { $level } · Résolue
sudoku_home_time = Niveau { $level } · { $time }
sudoku_games_link = Parties
sudoku_history = Historique
sudoku_techniques = Techniques
sudoku_import_link = Importer

sudoku_board = Grille de Sudoku
sudoku_making_puzzle = Création de la grille…
sudoku_error_count =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
sudoku_full_but_wrong = La grille est pleine, mais fausse
sudoku_paused = En pause
sudoku_paused_manual = Le chrono est arrêté.
sudoku_paused_automatic = Touche l’écran ou le clavier pour reprendre.
sudoku_resume = Reprendre

sudoku_undo = Annuler
sudoku_redo = Rétablir
sudoku_notes = Notes
sudoku_hint = Indice
sudoku_check = Vérifier
sudoku_pause = Pause
sudoku_erase = Effacer
sudoku_fill_notes = Tout noter
sudoku_fill_all_notes = Remplir toutes les notes
sudoku_auto_notes = Notes auto
sudoku_auto_candidates = Candidats auto
sudoku_digit_first = Par chiffre
sudoku_pad = Pavé numérique
sudoku_digits_left = Encore { $count }
sudoku_restart = Refaire
sudoku_restart_title = Refaire cette grille ?
sudoku_restart_message = Tes chiffres, tes notes et tes couleurs seront effacés. Le chrono et le compte des erreurs continuent.

sudoku_set_aside = Ton autre partie t’attend dans Parties en cours.
sudoku_choose_a_cell = Choisis d’abord une case, puis son chiffre.
sudoku_notes_are_off = Les candidats sont désactivés dans Préférences.
sudoku_conflict = Le { $digit } est en conflit avec une autre case.
sudoku_undone = Modification annulée en { $cell }.
sudoku_redone = Modification rétablie en { $cell }.
sudoku_all_right = Jusqu’ici, toute la grille est juste.

sudoku_panel = Aide pour cette grille
sudoku_where_to_look = Où regarder
sudoku_show_more = Voir plus
sudoku_show_answer = Voir la réponse
sudoku_apply = Appliquer
sudoku_learn = Apprendre la technique
sudoku_wrong_digits =
    { $count ->
        [one] { $count } chiffre faux
       *[other] { $count } chiffres faux
    }
sudoku_wrong_digits_advice = Tu peux revenir juste avant la première erreur, ou la chercher toi-même.
sudoku_go_back = Revenir

sudoku_new_game = Nouvelle grille
sudoku_difficulty = Difficulté
sudoku_start = Jouer
sudoku_daily_puzzle = Grille du jour
sudoku_menu = Menu
sudoku_preferences = Préférences
sudoku_share = Partager la grille
sudoku_print = Imprimer

sudoku_help_figure = Une case, avec sa ligne, sa colonne et son bloc grisés
sudoku_help_goal = Remplis la grille pour que chaque ligne, colonne et bloc contienne une fois chaque chiffre de 1 à 9. Tu n’as jamais à deviner.
sudoku_help_entry = Choisis une case, puis un chiffre. En mode « Par chiffre », choisis le chiffre, puis touche chaque case où il va. Notes permet d’écrire de petits chiffres au crayon.
sudoku_help_errors = Un chiffre qui enfreint une règle est signalé, et compte comme erreur si tu le laisses. Indice t’enseigne l’étape suivante, et Vérifier repère les erreurs ; avec l’un ou l’autre, la partie ne compte pas pour les records.
sudoku_keys_move = Flèches
sudoku_help_move = Se déplacer
sudoku_keys_digit = 1–9
sudoku_help_digit = Placer un chiffre
sudoku_keys_note = Maj+1–9
sudoku_help_note = Écrire une note
sudoku_keys_erase = Suppr

sudoku_solved = Résolue
sudoku_solved_again = Résolue à nouveau
sudoku_solved_with_hints = Résolue avec indices
sudoku_solved_with_check = Résolue avec Vérifier
sudoku_time = Temps
sudoku_errors = Erreurs
sudoku_new_best = Record battu
sudoku_level_bests =
    Records du niveau { $level } : { $time }, { $errors ->
        [one] { $errors } erreur.
       *[other] { $errors } erreurs.
    }
sudoku_help_sets_no_bests = Pas de record en rejouant, avec un indice ou avec Vérifier.
sudoku_continued_sets_no_bests = Pas de record pour une partie commencée ailleurs.
sudoku_next_game = Grille suivante

sudoku_daily_title = Sudoku du jour
sudoku_getting_puzzle = Chargement de la grille…
sudoku_not_out_yet = La grille du { $day } n’est pas encore parue. Reviens ce jour-là.
sudoku_link_cut = Ce lien est incomplet : il ne contient pas les 81 cases d’une grille.
sudoku_link_no_solution = La grille de ce lien n’a pas de solution. Colle le lien dans Importer pour voir ce qui cloche.
sudoku_link_several_solutions = La grille de ce lien a plusieurs solutions. Colle le lien dans Importer pour voir où.
sudoku_link_full = La grille de ce lien est déjà pleine : il n’y a rien à résoudre.
sudoku_go_to_game = Aller à ma partie
sudoku_daily_solved = Défi résolu
sudoku_solved_board = La grille résolue
sudoku_my_game = Ma partie

sudoku_games_title = Parties en cours
sudoku_games_empty = Aucune partie en cours. Celles que tu laisses inachevées t’attendent ici.
sudoku_games_daily = Du jour · { $date }
sudoku_games_progress =
    Encore { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
sudoku_games_progress_timed =
    Encore { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } · { $time }
sudoku_games_on_board = Partie ouverte
sudoku_continue = Continuer
sudoku_give_up = Abandonner
sudoku_give_up_title = Abandonner cette partie ?
sudoku_give_up_message = Ses chiffres et ses notes seront perdus. Tes autres parties, ton historique et tes records restent intacts.
sudoku_play = Jouer au Sudoku

sudoku_history_title = Historique du Sudoku
sudoku_history_empty = Aucune partie terminée à afficher. Résous une grille, et ton temps apparaîtra ici.
sudoku_show = Voir
sudoku_show_level = Voir le niveau
sudoku_all_levels = Tous niveaux
sudoku_games_played = Parties jouées
sudoku_best_time = Record
sudoku_average_time = Temps moyen
sudoku_average_errors = Erreurs par partie
sudoku_average = { NUMBER($value, minimumFractionDigits: 1) }
sudoku_none_yet = Rien encore
sudoku_archive_included =
    Ces statistiques incluent { $count ->
        [one] { $count } ancienne partie archivée
       *[other] { $count } anciennes parties archivées
    }.
sudoku_archive_unread = L’archive des anciennes parties est illisible : le total et les moyennes n’en tiennent pas compte.
sudoku_chart_label = Temps de { $quickest } à { $slowest }
sudoku_chart_caption =
    { $count ->
        [one] Temps de la dernière partie
       *[other] Temps et tendance des { $count } dernières parties
    }
sudoku_finished_games = Parties terminées
sudoku_date = Date
sudoku_level = Niveau
sudoku_best = Record
sudoku_replay = Rejouer
sudoku_mark_replay = Rejouée
sudoku_mark_continued = Commencée ailleurs
sudoku_mark_hints = Indices
sudoku_mark_check = Vérifiée

sudoku_techniques_introduction = Voici les techniques qu’utilisent les indices, de la première dont tu auras besoin à la dernière.
sudoku_working_example = Préparation de l’exemple…
sudoku_no_such_technique = Aucune technique ne porte ce nom.
sudoku_all_techniques = Toutes les techniques
sudoku_worked_example = L’exemple commenté
sudoku_example = Exemple
sudoku_stage_look = Où
sudoku_stage_pattern = Motif
sudoku_stage_result = Résultat
sudoku_legend_primary = Le motif, ou supposé vrai
sudoku_legend_secondary = Son autre partie, ou supposé faux
sudoku_legend_removed = Éliminé
sudoku_legend_placed = Prouvé
sudoku_legend_links = Une flèche pleine se lit « si ceci est faux, cela est vrai ». Une flèche en pointillé se lit « si ceci est vrai, cela est faux ».
sudoku_next_lesson = Suite : { $technique }
sudoku_back_to_game = Retour à ma partie

sudoku_preferences_title = Préférences du Sudoku
sudoku_preferences_play = Jeu
sudoku_default_difficulty = Difficulté par défaut
sudoku_candidates = Candidats
sudoku_candidates_manual = Manuels
sudoku_candidates_auto = Auto
sudoku_candidates_off = Aucun
sudoku_digit_first_hint = Choisis un chiffre, puis les cases où il va
sudoku_show_timer = Afficher le chrono
sudoku_idle = Pause automatique
sudoku_idle_hint = Après ces minutes d’inactivité
sudoku_idle_refused = Le délai d’inactivité doit être un nombre entier de minutes, à partir de 1.
sudoku_colours = Couleurs
sudoku_dark_mode = Mode sombre
sudoku_highlight_colour = Couleur du surlignage
sudoku_error_colour = Couleur des erreurs
sudoku_usual_colours = Couleurs par défaut
sudoku_shortcuts_advice = Choisis un raccourci, puis appuie sur ses nouvelles touches.
sudoku_usual_shortcuts = Raccourcis par défaut
sudoku_shortcut_label = { $command } : { $keys }
sudoku_press_keys = Appuie…
sudoku_no_keys = Aucun
sudoku_keys_rebound = Nouveau raccourci pour « { $command } » : { $keys }.
sudoku_keys_taken = { $keys } est déjà le raccourci pour « { $command } ».
sudoku_keys_of_board = { $keys } sert déjà à jouer sur la grille.
sudoku_keys_of_browser = Le navigateur se réserve { $keys }.
