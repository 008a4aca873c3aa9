chess_front_start = Commencer
chess_trainer_label = Entraînement
chess_link_rated_new = Des problèmes à ton niveau
chess_link_rated = Ton classement : { $rating }
chess_link_daily = Du jour
chess_link_daily_open = Un problème par jour
chess_link_daily_solved = Résolu ce jour
chess_link_review =
    { $count ->
        [0] Rien à réviser
       *[other] { $count } à réviser
    }
chess_link_review_unknown = Tes problèmes ratés
chess_link_themes = Travaille un motif
chess_link_themes_weakest = Point faible : { $theme }
chess_link_storm = Trois minutes contre la montre
chess_link_streak = Jusqu’où sans erreur ?
chess_link_cycles = Un lot, toujours plus vite
chess_link_run_begun =
    En cours : { $count ->
        [one] { $count } résolu
       *[other] { $count } résolus
    }
chess_link_run_best = Ton record : { $count }
chess_link_dashboard = Suis tes progrès

chess_themes = Thèmes
chess_group_tactics = Tactique et défense
chess_group_mates = Mats
chess_group_patterns = Tableaux de mat
chess_group_phases = Phases et finales
chess_theme_count =
    { $count ->
        [0] Aucun problème
        [one] { $count } problème
       *[other] { $count } problèmes
    }
chess_theme_count_partly_here =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }, { $here } hors ligne
chess_themes_uncounted = Impossible de compter tous les problèmes. { $cause }
chess_own_collections = Tes collections

chess_dashboard = Statistiques
chess_dashboard_empty = Joue quelques problèmes : ton classement, tes points forts et tes points faibles apparaîtront ici.
chess_stat_rating = Classement
chess_stat_puzzles = Problèmes
chess_stat_first_try = Au 1er essai
chess_stat_due = À réviser
chess_percent = { $percent } %
chess_only_rated = Seuls les problèmes classés changent ton classement.
chess_provisional = Le point d’interrogation disparaîtra quand tu auras assez joué pour que ton classement se stabilise.
chess_chart_label =
    Ton classement est passé de { $from } à { $to } en { $count ->
        [one] { $count } problème classé
       *[other] { $count } problèmes classés
    }
chess_latest_rated = Derniers problèmes classés
chess_strongest = Points forts
chess_weakest = Points faibles
chess_unranked = Un thème figure ici dès que tu as tenté trois de ses problèmes.
chess_choose_theme = Choisir un thème

chess_progress_empty = Résous quelques problèmes : ton classement et tes records apparaîtront ici.
chess_stat_best_rating = Classement max.
chess_stat_best_storm = Record Storm
chess_stat_best_streak = Record Streak
