game_short_sudoku = Sudoku
game_short_chess = Échecs
game_short_one_line = Un trait

today_title = Aujourd’hui
today_play = Jouer
today_continue = Continuer
today_solved = Résolu
today_daily_label = { $game }, défi du jour : { $state }
streak_none = Résous-en un pour lancer une série.
streak_safe =
    Série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }, assurée aujourd’hui.
streak_to_keep =
    Série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. Résous-en un pour la garder.
streak_rescue =
    Série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. Finis le défi d’hier ({ $game }) pour la garder.

daily_solved = Résolu
daily_solved_with = Résolu · { $detail }
daily_effort_and_help = { $effort }, { $help }
daily_tries =
    { $count ->
        [1] au premier essai
       *[other] { $count } essais
    }
daily_hints =
    { $count ->
        [0] sans indice
        [one] { $count } indice
       *[other] { $count } indices
    }
daily_solution_shown = solution affichée
daily_killer = Killer du jour
daily_killer_share_title = Triptych, Killer du jour, { $date }
daily_share = Partager
daily_share_title = Triptych, défi du jour : { $game }, { $date }
daily_share_with_streak =
    { $result } · série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }

calendar_link = Calendrier
calendar_title = Défis du jour
calendar_first_weekday = 1
calendar_previous = Mois précédent
calendar_next = Mois suivant
calendar_day = Jour
calendar_day_started = { $day }, { $game } : commencé
calendar_day_solved = { $day }, { $game } : résolu
calendar_streak = Série
calendar_best_streak = Série record
calendar_days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
calendar_rule = Un jour compte dans la série si tu résous l’un de ses défis le jour même.
