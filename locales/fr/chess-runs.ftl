chess_mode_storm = Storm
chess_mode_streak = Streak
chess_mode_cycles = Cycles
chess_storm_rules = En trois minutes, résous un maximum de problèmes de plus en plus durs. Une erreur coûte { $penalty } secondes. Les combos de 5, 12, 20 et 30 bons coups rapportent 3, 5, 7 et 10 secondes.
chess_streak_rules = Les problèmes se corsent, sans chrono. Une seule erreur met fin à la série. Tu peux passer un problème.
chess_cycle_rules = Résous tout le lot, puis recommence, toujours plus vite. Un mauvais coup ou la solution affichée, et le problème est raté.
chess_run_help_kept = Tu peux partir à tout moment : la manche t’attend, chrono arrêté. Les problèmes ratés vont en Révision.

chess_run_solved =
    { $count ->
        [one] { $count } résolu
       *[other] { $count } résolus
    }
chess_run_best = Record { $count }
chess_run_tally =
    { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    }, { $missed ->
        [one] { $missed } raté
       *[other] { $missed } ratés
    }
chess_time_left = Temps restant
chess_seconds_gained = +{ $count } s
chess_seconds_lost = −{ $count } s
chess_say_bonus = { $count } secondes gagnées.
chess_combo = Combo { $count }
chess_combo_next = Combo { $count } · +{ $seconds } s à { $goal }
chess_combo_progress = Progression vers le prochain bonus
chess_skips_left =
    { $count ->
        [0] Plus de joker
       *[other] Un joker
    }
chess_storm_start = Trois minutes, dès ton premier coup.
chess_storm_missed = Raté. Voici le suivant.
chess_streak_start = Sans chrono, un joker, aucune erreur permise.
chess_cycle_number = Cycle { $number }
chess_cycle_progress = Avancement du cycle
chess_cycle_shown = Il reviendra au prochain cycle et en Révision.
chess_run_so_far = Jusqu’ici
chess_skip = Passer
chess_end_run = Arrêter
chess_end_run_question = Arrêter cette manche ?
chess_end_run_warning = Ton score actuel sera conservé. Pour reprendre plus tard, quitte simplement l’écran.

chess_time_up = Temps écoulé
chess_streak_over = Fin de la série
chess_out_of_puzzles = Plus de problèmes
chess_run_over = Manche finie
chess_cycle_finished = Cycle terminé
chess_new_best = Record battu
chess_look_through = Parcourir
chess_play_again = Rejouer
chess_next_cycle = Cycle suivant
chess_start = Lancer
chess_continue = Continuer
chess_compare_first = Ton premier score : à toi de le battre.
chess_compare_ahead = { $count } de plus que ton ancien record de { $best }.
chess_compare_level = Record égalé.
chess_compare_behind = { $count } de moins que ton record de { $best }.
chess_compare_faster = { $time } de moins qu’au dernier cycle, réussi à { $percent } %.
chess_compare_slower = { $time } de plus qu’au dernier cycle, réussi à { $percent } %.
chess_compare_as_fast = Même temps qu’au dernier cycle, réussi à { $percent } %.

chess_results = Résultats
chess_results_of = Résultats : { $title }
chess_your_bests = Tes records
chess_stat_solved = Résolus
chess_stat_best = Record
chess_stat_most_solved = Meilleur score
chess_stat_longest_combo = Meilleur combo
chess_stat_hardest = Plus dur résolu
chess_stat_time = Temps
chess_stat_accuracy = Précision
chess_stat_best_cycle = Meilleur cycle
chess_stat_first_cycle = Premier cycle
chess_cycle_score = { $time } · { $percent } %
chess_misses_title = À revoir
chess_misses_in_review = Les problèmes ratés reviennent en Révision.
chess_last_run = Ta dernière manche
chess_last_cycle = Ton dernier cycle
chess_latest_runs = Dernières manches
chess_by_cycle = Cycle par cycle
chess_column_cycle = Cycle
chess_column_date = Date
chess_verdict_missed = Raté
chess_verdict_skipped = Passé
chess_look_through_title = Problèmes · { $mode }

chess_cycles_intro = Choisis un lot de problèmes et refais-le jusqu’à voir les solutions d’un coup d’œil. C’est la méthode Woodpecker.
chess_your_sets = Tes lots
chess_new_set = Nouveau lot
chess_set_from_collection = Créer un lot pour Cycles
chess_set_size = Problèmes, au plus
chess_set_start = À partir du numéro
chess_set_summary =
    { $count ->
        [one] Le lot comptera { $count } problème : le numéro { $first } sur { $matches }.
       *[other] Le lot comptera { $count } problèmes : les numéros { $first } à { $last } sur { $matches }.
    }
chess_set_past_end =
    { $matches ->
        [one] Il n’y a que { $matches } problème correspondant.
       *[other] Il n’y a que { $matches } problèmes correspondants.
    } Pars d’un numéro plus petit.
chess_make_set = Créer le lot
chess_set_about =
    { $count ->
        [one] { $count } problème, le nº { $first }
       *[other] { $count } problèmes, dès le nº { $first }
    }
chess_set_about_filtered =
    { $filter } · { $count ->
        [one] { $count } problème, le nº { $first }
       *[other] { $count } problèmes, dès le nº { $first }
    }
chess_cycle_none = Pas commencé
chess_cycle_under_way = Cycle { $number } · { $done } sur { $count }
chess_cycle_last = Cycle { $number } : { $score }
chess_too_many_sets = Il y a de la place pour { $count } lots. Supprimes-en un, depuis ses résultats, pour en créer un autre.
chess_delete_set = Supprimer le lot
chess_delete_set_question = Supprimer ce lot ?
chess_delete_set_warning = Ses cycles et leurs temps seront supprimés. La collection et tes révisions restent.

chess_no_set = Ce lot n’existe pas sur cet appareil.
chess_run_no_puzzles = Ta bibliothèque n’a plus de problèmes pour ce mode.
chess_set_no_collection = La collection de ce lot n’est pas sur cet appareil. Réimporte-la, et le cycle reprendra où il en était.
