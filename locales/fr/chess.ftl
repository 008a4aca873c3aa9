chess_mode_rated = Classé
chess_mode_review = Révision
chess_mode_daily = Problème du jour

chess_home_new = Trouve le coup gagnant
chess_home_collection = { $title } · { $number } sur { $count }
chess_home_mode = { $mode } · Trait aux { $side }
chess_setting_up_board = Mise en place des pièces…

chess_auto_advance = Enchaîner
chess_auto_advance_hint = Passer au suivant une fois le problème résolu
chess_train_on_imported = Inclure les problèmes importés
chess_train_on_imported_hint = Dans Classé, Thèmes, Storm et Streak
chess_level = Problèmes classés
chess_level_hint = Chaque cran s’écarte de 300 points de ton classement, dès le prochain problème. Un problème plus facile rapporte moins de points et en coûte plus.
chess_level_easiest = Très facile
chess_level_easier = Facile
chess_level_normal = Normal
chess_level_harder = Dur
chess_level_hardest = Très dur
chess_rated_at_level = Classé · { $level }

chess_prompt_label = Consigne
chess_setting_up = Mise en place…
chess_to_move = Trait aux { $side }
chess_correct = Bien joué
chess_not_the_move = Ce n’est pas ça
chess_why_not_move = Pourquoi pas { $san } ?
chess_the_solution = La solution
chess_solved = Résolu
chess_solution_shown = Voilà la solution
chess_trying = Essai : { $moves }

chess_task = Trouve le meilleur coup.
chess_replied = Les { $side } ont joué { $san }. Continue.
chess_replied_in_variant = Les { $side } ont joué { $san } ({ $variant }). Continue.
chess_hint_piece = Joue { FORM($role, "the") } qui est en { $square }.
chess_missed = { $san } n’est pas le bon coup. Réessaie.
chess_unproved = { $san } n’a pas pu être vérifié et ne te pénalise pas. Réessaie.
chess_replying = Les { $side } répondent…
chess_proving = Vérification du coup…
chess_taken_back = Le coup { $san } est annulé.
chess_watch = Regarde la suite.
chess_retry_to_solve = Rejoue-le pour le résoudre toi-même.
chess_thinking = Réflexion…
chess_no_answer = Le moteur n’a pas pu répondre cette fois.
chess_checkmate = Échec et mat.
chess_draw = Partie nulle.
chess_play_on = Continue, ou recule.
chess_effort_timed = { $time }, { $misses }, { $hints }
chess_effort_total = Au total : { $misses }, { $hints }
chess_effort_after_solution = La solution avait été affichée.
chess_effort_unknown = Un nouveau problème t’attend chaque jour.
chess_misses =
    { $count ->
        [0] aucune erreur
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
chess_hints =
    { $count ->
        [0] aucun indice
        [one] { $count } indice
       *[other] { $count } indices
    }

chess_standing_place = { $number } sur { $count }
chess_standing_rating = Classement { $rating }
chess_standing_rating_change = Classement { $rating } ({ $change })
chess_standing_due = { $count } à réviser
chess_provisional_rating = { $rating }?
chess_theme_score = { $won } sur { $tried } au 1er essai

chess_why_not = Pourquoi ?
chess_back_to_puzzle = Retour au problème
chess_another_defence = Essayer une autre défense
chess_previous = Précédent
chess_flip = Tourner
chess_hint = Indice
chess_solution = Solution
chess_rewind = Reculer
chess_forward = Avancer
chess_retry = Rejouer
chess_next = Suivant
chess_sheet_label = Coups et thèmes
chess_entry_label = Saisir un coup
chess_entry_placeholder = Saisis un coup, comme Cf3
chess_not_your_move = Ce n’est pas à toi de jouer.
chess_bad_move = « { $text } » { $fault }.
chess_filter_both = { $difficulty } · { $theme }
chess_filter_shown = Filtre : { $filter }
chess_first_of_filter = C’est le premier problème qui correspond au filtre.
chess_promote_to = Promouvoir en

chess_collection_finished = Collection terminée
chess_collection_finished_text = Tu as résolu tous les problèmes de la collection « { $title } ».
chess_filter_finished = Tout est résolu
chess_filter_finished_text = Tu as résolu tous les problèmes qui correspondent au filtre.
chess_no_match = Aucun résultat
chess_no_match_text = Rien dans cette collection ne correspond au filtre « { $filter } ».
chess_clear_filter = Retirer le filtre
chess_stay = Rester ici
chess_more_puzzles = Autres problèmes

chess_list_button = Liste des problèmes
chess_list_title = Problèmes
chess_details_button = Détails et réglages
chess_details_title = Ce problème
chess_fact_title = Titre
chess_fact_task = Consigne
chess_fact_collection = Collection
chess_fact_difficulty = Difficulté
chess_fact_rating = Classement
chess_fact_themes = Thèmes
chess_fact_author = Auteur
chess_fact_source = Source
chess_facts_later = Sa collection, son classement et sa source s’afficheront quand tu l’auras résolu ou que tu auras vu la solution.

chess_no_collection = Cette collection n’existe pas sur cet appareil.
chess_no_puzzle = Ce problème n’est pas dans cette collection.
chess_puzzle_gone = Ce problème n’est plus dans ta bibliothèque.
chess_empty_collection = Cette collection ne contient aucun problème.
chess_all_seen = Tu as vu tous les problèmes. Importes-en d’autres, et active « Inclure les problèmes importés » dans les réglages.
chess_theme_exhausted = Il n’y a plus de problèmes sur ce thème.
chess_no_reviews = Rien à réviser. Un problème raté revient ici jusqu’à ce que tu le maîtrises.
chess_early_round_over = C’était le dernier de tes problèmes ratés. Ils reviendront le moment venu.
chess_next_review_minutes =
    Rien à réviser. Prochaine révision dans { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }.
chess_next_review_hours =
    Rien à réviser. Prochaine révision dans { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }.
chess_next_review_days =
    Rien à réviser. Prochaine révision dans { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }.
chess_future_day = Ce jour n’est pas encore arrivé.
chess_daily_missing = Le problème de ce jour manque dans cette copie de l’appli.
chess_unplayable = Ce problème est injouable : { $cause }. Ta progression est intacte.
chess_archive_unreadable = Tes anciens résultats et tes anciennes révisions n’ont pas pu être lus, et sont restés tels quels. { $cause }
chess_open_library = Voir la bibliothèque
chess_choose_another_theme = Choisir un autre thème
chess_play_rated = Jouer en mode Classé
chess_review_early = Réviser en avance
chess_play_today = Jouer le problème du jour

chess_unsaved_full = Le stockage est plein.
chess_unsaved_blocked = Le stockage est bloqué.
chess_unsaved_newer = L’enregistrement vient d’une version plus récente de Triptych.
chess_database_blocked = La base de données est bloquée.

chess_help_example = Les Blancs gagnent en jouant le cavalier en c7. Il attaque à la fois le roi et la tour, qu’il prend dès que le roi a bougé.
chess_help_moving = Tu joues le camp du bas. Touche une pièce puis une case, ou fais-la glisser.
chess_help_goal = Trouve le seul coup qui gagne, ou qui sauve une partie compromise. L’adversaire répond, et tu continues jusqu’à ce que le gain soit évident. Tout mat est accepté.
chess_help_wrong = Un mauvais coup est annulé. Demande « Pourquoi ? » pour voir comment il serait puni.
chess_help_rating = Seul le premier essai compte pour ton classement et tes révisions. Un mauvais coup, un indice ou la solution, et le problème est raté.
chess_keys_typing = Cf3, Entrée
chess_keys_arrows = Flèches
chess_keys_enter = Entrée
chess_keys_escape = Échap
chess_keys_left = Gauche
chess_keys_right = Droite
chess_key_type = Jouer un coup : il suffit de le taper
chess_key_move_around = Parcourir l’échiquier, une fois atteint avec Tab
chess_key_pick_up = Prendre ou poser une pièce
chess_key_solution = Voir la solution
chess_key_next = Problème suivant
chess_key_previous = Problème précédent
chess_key_step_back = Reculer, une fois le problème résolu
chess_key_step_forward = Avancer, une fois le problème résolu
chess_key_flip = Tourner l’échiquier
chess_key_list = Liste des problèmes
chess_key_entry = Aller au champ de saisie
chess_key_read = Énoncer les pièces

chess_board_label = Échiquier, { $side } en bas
chess_square_empty = vide
chess_square_just_moved = dernier coup
chess_square_in_check = en échec
chess_square_hint = indice
chess_square_selected = sélectionnée
chess_square_legal = coup légal
chess_say_heading = { $heading }.
chess_say_piece = { $role } { $square }
chess_say_army = { $side } : { $pieces }.
chess_say_move = { CAPITAL($role) } { FORM($side, FORM($role, "gender")) } { $from } va en { $to }
chess_say_capture = { CAPITAL($role) } { FORM($side, FORM($role, "gender")) } { $from } prend { FORM($taken, "the") } en { $to }
chess_say_en_passant = Pion { FORM($side, "m") } { $from } prend en passant en { $to }
chess_say_kingside = Petit roque des { $side }
chess_say_queenside = Grand roque des { $side }
chess_say_promotion = { $deed }, promotion en { $role }
chess_say_quiet = { $deed }.
chess_say_check = { $deed }, échec.
chess_say_mate = { $deed }, échec et mat.

chess_form_first = Ton premier problème.
chess_form_in_a_row = { $count } de suite au 1er essai
chess_form_overall = Jusqu’ici, { $won } sur { $tried } au 1er essai

chess_aside_moves = Coups
chess_aside_no_moves = Les coups que tu trouves s’affichent ici.
chess_aside_tries = Tes premiers essais récents
chess_settings_link = Échiquier et pièces

chess_first_move = Suis la flèche : touche la pièce, puis sa case.
chess_first_next = Gagné. Touche Suivant pour continuer.
chess_first_alone = À toi. Tu bloques ? Touche Indice.
