game_short_sudoku = Sudoku
game_short_chess = Schach
game_short_one_line = One Line
today_title = Heute
today_play = Spielen
today_continue = Weiter
today_solved = Gelöst
today_daily_label = Tagesrätsel { $game }: { $state }
streak_none = Löse eins und starte eine Serie.
streak_safe =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge, heute gesichert.
streak_to_keep =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge. Löse eins und bleib dran.
streak_rescue =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge. Löse { $game } von gestern fertig, dann hält die Serie.
daily_solved = Gelöst
daily_solved_with = Gelöst · { $detail }
daily_effort_and_help = { $effort }, { $help }
daily_tries =
    { $count ->
        [1] auf Anhieb
       *[other] { $count } Versuche
    }
daily_hints =
    { $count ->
        [0] kein Tipp
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
daily_solution_shown = Lösung gezeigt
daily_killer = Tages-Killer
daily_killer_share_title = Triptych Tages-Killer, { $date }
daily_share = Teilen
daily_share_title = Triptych Tagesrätsel: { $game }, { $date }
daily_share_with_streak =
    { $result } · { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } in Folge
calendar_link = Kalender
calendar_title = Tages­rätsel
calendar_first_weekday = 1
calendar_previous = Voriger Monat
calendar_next = Nächster Monat
calendar_day = Tag
calendar_day_started = { $day }, { $game } begonnen
calendar_day_solved = { $day }, { $game } gelöst
calendar_streak = Serie
calendar_best_streak = Beste Serie
calendar_days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
calendar_rule = Ein Tag zählt zur Serie, wenn du eines seiner Rätsel am selben Tag löst.
