data_title = Tes données
data_introduction = Tout reste sur cet appareil. Une sauvegarde réunit tout dans un seul fichier, à garder ou à emporter sur un autre appareil.
data_here = Sur cet appareil
data_nothing = Rien pour l’instant.
data_not_counted = Les collections importées et les anciens résultats ne sont pas comptés ici. { $cause }
data_in_use = { $kilobytes } Ko utilisés, appli comprise.
data_protected = Protégées : le navigateur ne les effacera pas pour faire de la place.
data_not_protected = Non protégées : le navigateur peut les effacer pour faire de la place. Installer l’appli réduit ce risque.
data_damaged_copy = Données endommagées : { $key }
data_download_copy = Télécharger l’original
data_delete_copy = Supprimer la copie

reminder_title = Garde ta progression
reminder_text = Ce navigateur peut l’effacer : Safari le fait après sept jours d’absence. Installer Triptych réduit ce risque, et une sauvegarde la met à l’abri pour de bon.

backup_download = Créer une sauvegarde
backup_working = Sauvegarde en cours…
backup_last = Dernière sauvegarde : { $date }
backup_never = Aucune sauvegarde n’a encore été faite sur cet appareil.
backup_not_made = La sauvegarde a échoué. { $cause }
backup_partial = Cette sauvegarde est incomplète : il y manque tes collections d’échecs importées et tes anciens résultats. { $cause }

restore_title = Restaurer une sauvegarde
restore_choose = Choisis une sauvegarde
restore_choose_hint = Tu verras son contenu avant toute modification
restore_reading = Lecture de la sauvegarde
restore_working = Restauration en cours…
restore_holds = Cette sauvegarde contient :
restore_holds_from = Cette sauvegarde du { $date } contient :
restore_holds_nothing = Aucune progression, dans aucun jeu.
restore_replace = Remplacer mes données
restore_replace_hint = Sans cette option, tout est fusionné : rien n’est perdu, et l’appareil garde ses réglages. Avec elle, ce qui n’est pas dans la sauvegarde est effacé.
restore_merge_action = Fusionner avec mes jeux
restore_replace_action = Effacer et restaurer
restore_done = Sauvegarde restaurée.
restore_done_in_part = La sauvegarde n’est restaurée qu’en partie. « Tes données », dans les réglages, indique ce qui manque.
restore_failed = { $cause } Rien n’a été modifié.
restore_uncertain = { $cause } La restauration n’a peut-être pas abouti ; tu peux restaurer le même fichier sans risque.
restore_report = Éléments ajoutés
restore_report_close = Fermer le rapport
restore_nothing_new = Rien de nouveau : tout était déjà là.
restore_merge_only = Elle ne peut être que fusionnée, pour ne pas effacer ce qui lui manque.
restore_gap_partial = Cette sauvegarde est incomplète : à sa création, les collections d’échecs importées et les anciens résultats étaient illisibles.
restore_gap_collections =
    { $count ->
        [one] La collection { $titles }, endommagée dans cette sauvegarde, est écartée.
       *[other] Les collections { $titles }, endommagées dans cette sauvegarde, sont écartées.
    }
restore_gap_title = « { $title } »
restore_gap_entries =
    { $count ->
        [one] Une entrée des anciens résultats, endommagée dans cette sauvegarde, est écartée.
       *[other] { $count } entrées des anciens résultats, endommagées dans cette sauvegarde, sont écartées.
    }
restore_gap_not_saved = Tout n’a pas pu être enregistré, et le reste disparaîtra à la fermeture de cette page. Garde le fichier.
restore_undone = Une restauration interrompue a été annulée. Tout est comme avant.
restore_interrupted_title = Restauration interrompue
restore_interrupted = Triptych doit vérifier si elle a abouti, et l’annuler dans le cas contraire. Il n’y est pas parvenu pour l’instant.
restore_give_up = Continuer sans vérifier
restore_give_up_hint = Si tu continues sans vérifier, tes données risquent d’être mêlées à celles de la sauvegarde. Restaurer de nouveau le même fichier y remédie.

backup_error_not_a_backup = Ce fichier n’est pas une sauvegarde de Triptych.
backup_error_newer = Cette sauvegarde vient d’une version plus récente de Triptych. Mets l’appli à jour pour la restaurer.
backup_error_cut_short =
    Cette sauvegarde est incomplète : elle s’arrête après { $count ->
        [one] { $count } entrée
       *[other] { $count } entrées
    }.
backup_error_entry_too_large = L’entrée { $number } de cette sauvegarde dépasse la limite de { $megabytes } Mo.
backup_error_saves_too_large = Les données de jeu de cette sauvegarde dépassent la limite de { $megabytes } Mo.
backup_error_damaged_entry = L’entrée { $number } de cette sauvegarde est endommagée.
backup_error_damaged_collection = Dans cette sauvegarde, une collection d’échecs importée est endommagée.
backup_error_damaged_records = Dans cette sauvegarde, d’anciens résultats sont endommagés.
backup_error_unknown_key = Dans cette sauvegarde, « { $key } » ne correspond à aucune donnée de Triptych.
backup_error_cancelled = Opération annulée.
backup_error_save = Un élément de cette sauvegarde est illisible : { $save }. { $cause }
backup_error_id_in_use = Une autre appli de ce site utilise le nom de la collection « { $id } ». La fusion l’ajoutera sous un autre nom.
backup_error_blocked = Le stockage de ce navigateur est bloqué.

reset_section = Repartir de zéro
reset_game = Réinitialiser { $game }
reset_title = Réinitialiser le jeu « { $game } » ?
reset_warning = Sa progression, ses résultats et ses réglages seront effacés, comme tout ce que tu y as importé ou créé. Les autres jeux et ta série quotidienne sont conservés. C’est irréversible.
reset_action = Réinitialiser
reset_done = Le jeu « { $game } » a été réinitialisé.
reset_partial = Le jeu « { $game } » n’a été réinitialisé qu’en partie : ses anciens résultats et ses éventuelles collections importées sont toujours là. { $cause }
reset_not_done = Le jeu « { $game } » n’a pas été réinitialisé. { $cause }

count_dailies =
    { $count ->
        [one] { $count } défi du jour résolu
       *[other] { $count } défis du jour résolus
    }
count_sudoku_games =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
count_sudoku_records =
    { $count ->
        [one] { $count } partie terminée
       *[other] { $count } parties terminées
    }
count_sudoku_drills =
    { $count ->
        [one] { $count } résultat d’exercice
       *[other] { $count } résultats d’exercices
    }
count_chess_solved =
    { $count ->
        [one] { $count } problème résolu
       *[other] { $count } problèmes résolus
    }
count_chess_tries =
    { $count ->
        [one] { $count } résultat d’entraînement
       *[other] { $count } résultats d’entraînement
    }
count_chess_reviews =
    { $count ->
        [one] { $count } révision
       *[other] { $count } révisions
    }
count_chess_sets =
    { $count ->
        [one] { $count } lot pour Cycles
       *[other] { $count } lots pour Cycles
    }
count_chess_runs =
    { $count ->
        [one] { $count } manche terminée
       *[other] { $count } manches terminées
    }
count_chess_collections =
    { $count ->
        [one] { $count } collection importée
       *[other] { $count } collections importées
    }
count_line_won =
    { $count ->
        [one] { $count } niveau réussi
       *[other] { $count } niveaux réussis
    }
count_line_endless =
    { $count ->
        [one] { $count } victoire en mode Infini
       *[other] { $count } victoires en mode Infini
    }
count_line_own =
    { $count ->
        [one] { $count } niveau personnel
       *[other] { $count } niveaux personnels
    }
count_line_drafts =
    { $count ->
        [one] { $count } brouillon de l’éditeur
       *[other] { $count } brouillons de l’éditeur
    }
count_line_over_limit =
    { $count ->
        [one] { $count } niveau au-delà de la limite de Mes niveaux (conservé
       *[other] { $count } niveaux au-delà de la limite de Mes niveaux (tous conservés
    } ; fais de la place avant d’en enregistrer un autre)

save_name_settings = réglages
save_name_dailies = série quotidienne
save_name_sudoku_version = numéro de format du Sudoku
save_name_sudoku_game = partie de Sudoku
save_name_sudoku_games = liste des Sudokus en cours
save_name_sudoku_variant = partie d’une variante de Sudoku
save_name_sudoku_variant_history = historique des variantes de Sudoku
save_name_sudoku_killers = résultats des Killers du jour
save_name_sudoku_history = historique du Sudoku
save_name_sudoku_archive = records archivés du Sudoku
save_name_sudoku_drills = résultats des exercices de Sudoku
save_name_sudoku_settings = réglages du Sudoku
save_name_chess_progress = progression aux échecs
save_name_chess_settings = réglages des échecs
save_name_chess_analysis = échiquier d’analyse
save_name_chess_trainer = historique d’entraînement aux échecs
save_name_chess_unfinished = problèmes d’échecs inachevés
save_name_chess_runs = manches d’échecs en cours
save_name_chess_results = scores et lots d’échecs
save_name_line_progress = progression dans Un trait
save_name_line_side_progress = progression dans les chapitres annexes d’Un trait
save_name_line_pictures = collection d’images d’Un trait
save_name_line_results = liste des résultats d’Un trait
save_name_line_resting = liste des traits en suspens
save_name_line_settings = réglages d’Un trait
save_name_line_endless = progression en mode Infini
save_name_line_draft = brouillon de l’éditeur
save_name_line_own_levels = liste Mes niveaux
