sudoku_first_link = Premier lien
sudoku_next_link = Lien suivant
sudoku_previous = Précédent
sudoku_skip_to_answer = Passer à la réponse
sudoku_copy_eureka = Copier la notation Eureka
sudoku_link_caption =
    { $kind ->
       *[strong] Le lien { $number } sur { $count } est fort, en trait plein.
        [weak] Le lien { $number } sur { $count } est faible, en pointillé.
    }

sudoku_compare_levels = Comparer les niveaux
sudoku_bests_by_level = Records par niveau
sudoku_bests_of_level =
    { $time } · { $errors ->
        [one] { $errors } erreur
       *[other] { $errors } erreurs
    }
sudoku_history_none_at_level = Aucune partie terminée à ce niveau.
sudoku_show_all_levels = Tous les niveaux

sudoku_rank_new = À découvrir
sudoku_rank_due = À réviser
sudoku_rank_missed = Reviendra plus tard
sudoku_rank_learning = En cours
sudoku_rank_solid = Acquise
sudoku_standing = { $rank } · { $right } sur { $tries }
sudoku_solid_count =
    { $solid ->
        [one] { $solid } technique acquise
       *[other] { $solid } techniques acquises
    } sur { $count }
sudoku_review =
    Réviser { $count ->
        [one] { $count } technique ratée
       *[other] { $count } techniques ratées
    }
sudoku_mixed_practice = Exercices variés
sudoku_drill_this = Travailler la technique
sudoku_drill_named = Exercice : { $technique }
sudoku_play_needing = Jouer une grille qui l’exige
sudoku_no_puzzle_needing = Il n’y a pas de grille pour cette technique. Ta partie est inchangée.
sudoku_back_to_hint = Retour à l’indice

sudoku_drill = Exercice
sudoku_drill_board = Grille de l’exercice
sudoku_drill_loading = Préparation de la grille…
sudoku_drill_none = Il n’y a pas d’exercice pour cette technique.
sudoku_drill_ask_removals = Marque tout ce qu’elle élimine : choisis une case, puis le candidat.
sudoku_drill_ask_digit = Place le chiffre qu’elle prouve : choisis la case, puis le chiffre.
sudoku_drill_check = Valider
sudoku_drill_give_up = Solution
sudoku_drill_mark_something = Marque d’abord ta réponse sur la grille.
sudoku_drill_incomplete = C’est juste, mais ce motif en élimine davantage.
sudoku_drill_not_a_candidate = Le { $digit } n’est pas candidat en { $cell }.
sudoku_drill_marked = { $digit } marqué en { $cell }.
sudoku_drill_unmarked = Marque retirée du { $digit } en { $cell }.
sudoku_drill_right = Exact
sudoku_drill_missed = Pas cette fois
sudoku_drill_verdict = Réponse de l’exercice
sudoku_drill_comes_back = Cette technique reviendra plus tard.
sudoku_drill_next = Suivant
sudoku_drill_help = Toute application de la technique est acceptée. À la souris, un double clic sur un candidat le marque. Pour faire ressortir les candidats d’un chiffre, choisis une case remplie, ou appuie sur le chiffre quand aucune case vide n’est choisie. En cas d’erreur, le motif s’affiche, et la technique reviendra plus tard.
sudoku_drill_key_arrows = Flèches
sudoku_drill_key_move = Se déplacer
sudoku_drill_key_digits = 1–9
sudoku_drill_key_mark = Marquer un candidat, ou retirer sa marque
sudoku_drill_key_enter = Entrée

sudoku_debrief = Bilan
sudoku_debrief_none = Aucune partie terminée à passer en revue. Résous une grille, et son bilan sera prêt.
sudoku_debrief_heading = { $level } · { $date }
sudoku_debrief_hints = Indices
sudoku_debrief_working = Examen de la partie…
sudoku_debrief_no_log = Les coups de cette partie ne sont pas conservés : elle n’a ni temps ni relecture.
sudoku_debrief_log_full = Cette partie a compté trop de coups pour tous les garder. Les temps et la relecture s’arrêtent à { $time }.
sudoku_debrief_longest = Ta plus longue recherche a duré { $time }, avant le { $digit } en { $cell }. La clé était : { $step }.
sudoku_debrief_unnamed_step = Hors de portée du solveur
sudoku_debrief_board = Grille de la relecture
sudoku_debrief_time = Où est passé le temps
sudoku_debrief_chart = Le temps de recherche de chaque chiffre, du premier au dernier
sudoku_debrief_time_for =
    { $time } pour { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }
sudoku_debrief_waits = Plus longues recherches
sudoku_debrief_find = { $step }, avant le { $digit } en { $cell }
sudoku_debrief_find_hinted = { $step }, avant le { $digit } en { $cell }, avec un indice
sudoku_debrief_incidents = Erreurs et indices
sudoku_debrief_clean = Aucun chiffre faux, et aucune aide.
sudoku_debrief_wrong_digit =
    { $counted ->
        [yes] { $digit } faux en { $cell }, compté comme erreur.
       *[no] { $digit } faux en { $cell }, non compté.
    } { $stood ->
        [unknown] { "" }
       *[other] Il est resté pendant { $stood }.
    }
sudoku_debrief_hint = Indice : { $hint }
sudoku_debrief_check =
    Vérification : { $count ->
        [0] aucun chiffre faux
        [one] { $count } chiffre faux
       *[other] { $count } chiffres faux
    }
sudoku_debrief_needed = Techniques nécessaires
sudoku_debrief_times = { $count } fois
sudoku_replay_controls = Commandes de la relecture
sudoku_replay_play = Lancer la relecture
sudoku_replay_pause = Suspendre la relecture
sudoku_replay_back = Coup précédent
sudoku_replay_forward = Coup suivant
sudoku_replay_move = Coup
sudoku_replay_caption = { $time } · { $event }
sudoku_replay_start = Le début
sudoku_replay_put = { $digit } en { $cell }
sudoku_replay_put_wrong = { $digit } en { $cell }, qui est faux
sudoku_replay_cleared = Case { $cell } effacée
