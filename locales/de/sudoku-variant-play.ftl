sudoku_kind = Art
sudoku_kind_classic = Klassik
sudoku_rule_classic = Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal.
sudoku_rule_regions = Jede Zeile, Spalte und umrandete Region enthält jede Ziffer einmal.
sudoku_kind_rule_killer = Die Ziffern jedes gestrichelten Käfigs sind verschieden und ergeben seine Summe.
sudoku_kind_rule_x = Auch beide langen Diagonalen enthalten jede Ziffer einmal.
sudoku_variant_level = { $kind } · Stufe { $level }
sudoku_variant_unrated = Variante ohne Tipps
sudoku_killer_level_meaning =
    { $level ->
        [1] Viele Vorgaben, einfache Kombinationen.
        [2] Wenige Vorgaben und die 45er-Regel.
        [3] Keine Vorgaben. Innies und Outies.
        [4] Keine Vorgaben. Größere Käfige, Konflikte.
       *[5] Keine Vorgaben. Lange Summen, schwere Muster.
    }
sudoku_variant_level_meaning =
    { $level ->
        [1] Viele Vorgaben. Versteckte Einer genügen.
        [2] Nackte Einer und erste Muster.
        [3] Schnittmengen und Paare.
        [4] Wenige Vorgaben. Dreier, Fische, Wings.
       *[5] Wenige Vorgaben. Schwere Muster, Ketten.
    }
sudoku_rules = Regeln
sudoku_strip_idle = Wähle ein Feld für seine Käfig-Kombinationen.
sudoku_cage_summary = { $sum } in { $count }
sudoku_sum = Summe { $sum }
sudoku_sum_so_far =
    Summe { $sum } + { $count ->
        [one] { $count } leeres Feld
       *[other] { $count } leere Felder
    }
sudoku_combinations = Kombinationen des Käfigs
sudoku_strike_combination = { $digits } streichen
sudoku_no_combination = Keine Kombination passt
sudoku_finish = Ich bin fertig
sudoku_daily_killer_level = Tages-Killer · Stufe { $level }
sudoku_games_daily_killer = Tages-Killer · { $date }
sudoku_set_by = Von { $setter }
sudoku_rules_as_known = Die Regeln, die Triptych kennt
sudoku_judged_by_solution = Tipps, Kandidaten und Konfliktanzeige sind aus. Deine Ziffern werden nur mit der Lösung des Autors verglichen.
sudoku_judged_by_nobody = Tipps, Kandidaten, Konfliktanzeige und „Prüfen“ sind aus. Das Rätsel kam ohne Lösung, also sagst du, wann es gelöst ist.
sudoku_variant_rated = Eindeutig lösbar. Wertung { $rating }, schwerster Schritt: { $technique }.
sudoku_variant_beyond_hints = Eindeutig lösbar. Die Tipps müssen unterwegs vielleicht ein Feld aufdecken.
sudoku_play_without_hints = Ohne Tipps spielen
sudoku_rules_unknown = Tipps und Kandidaten sind aus, da Triptych nicht alle Regeln dieses Rätsels kennt.
sudoku_no_solution_to_check = Dieses Rätsel kam ohne Lösung zum Vergleichen.
sudoku_copy_f_puzzles = f-puzzles-Link kopieren
sudoku_import_row_variant = Zeile { $line } · { $kind }
sudoku_finished_unjudged = Beendet
sudoku_unrated_sets_no_bests = Ein Rätsel ohne Tipps hat keine Stufe und zählt nicht für Rekorde.
sudoku_mark_unrated = Ohne Stufe
sudoku_history_other_kinds = Andere Varianten
sudoku_killer_not_begun = Den Tages-Killer gibt es ab { $day }.
sudoku_replay_not_kept = Dieses Rätsel ist nicht mehr gespeichert. Nur die letzten 20 jeder Variante lassen sich erneut spielen.
sudoku_cell_cage =
    Käfig mit Summe { $sum }, { $count ->
        [1] allein
       *[other] zusammen mit { $others }
    }
sudoku_cell_cage_no_sum =
    { $count ->
        [1] Käfig aus einem Feld
       *[other] Käfig ohne Summe, zusammen mit { $others }
    }
sudoku_cell_diagonal_falling = auf der Diagonale von links oben
sudoku_cell_diagonal_rising = auf der Diagonale von links unten
sudoku_cell_extra_region = schattierte Region mit { $others }
sudoku_cell_thermometer =
    { $place ->
        [1] Kugel des Thermometers { $cells }
       *[other] Feld { $place } von { $count } auf dem Thermometer { $cells }
    }
sudoku_cell_arrow_circle = Kreis { $circle } des Pfeils { $cells }
sudoku_cell_arrow = auf dem Pfeil { $cells } vom Kreis { $circle }
sudoku_cell_white_dot =
    weißer Punkt { $by ->
        [1] zu
       *[other] mit der Zahl { $by } zu
    } { $other }
sudoku_cell_black_dot =
    schwarzer Punkt { $by ->
        [2] zu
       *[other] mit der Zahl { $by } zu
    } { $other }
sudoku_cell_xv =
    { $sum ->
        [5] V
       *[other] X
    } zu { $other }
sudoku_cell_odd = ungerade
sudoku_cell_even = gerade
sudoku_cell_shaded = vom Autor schattiert
sudoku_cell_drawn =
    { $figure ->
       *[line] gezeichnete Linie durch
        [cage] gezeichneter Käfig um
        [circle] gezeichneter Kreis bei
        [rectangle] gezeichnetes Rechteck bei
        [text] Text bei
    } { $cells }
sudoku_cell_drawn_label = { $drawn }: { $label }
sudoku_front_killer = Käfige und Summen, zum Wochenende schwerer
