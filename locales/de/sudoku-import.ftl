sudoku_import_title = Sudoku-Import
sudoku_import_from = Quelle
sudoku_import_from_text = Text/Datei
sudoku_import_from_typing = Eingabe
sudoku_import_reading = Lese…
sudoku_import_text_label = Rätsel als Text
sudoku_import_text_placeholder = Füge 81 Zeichen, einen Link, eine f-puzzles-Variante, ein Gitter aus einem Forum oder Tabellenzeilen ein
sudoku_import_read_text = Text lesen
sudoku_import_open_file = Datei öffnen
sudoku_import_file_hint = Text, CSV, JSON, f-puzzles, .sdk, .sdx, .ss, .sdm oder OpenSudoku, bis { $megabytes } MB
sudoku_import_puzzle_count = { $count } Rätsel
sudoku_import_previous_page = Vorige Seite
sudoku_import_next_page = Nächste Seite
sudoku_import_page = Seite
sudoku_import_untitled = Rätsel { $number }
sudoku_import_row =
    Zeile { $line } · { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
sudoku_import_row_unreadable = Zeile { $line } · unlesbar
sudoku_import_typed_board = Vorgaben
sudoku_import_clear = Leeren
sudoku_import_use_typed = Übernehmen
sudoku_import_typing_help = Nach jeder Ziffer geht es ins nächste Feld. „Löschen“, 0 oder ein Punkt lässt es leer.
sudoku_import_verdict_title = Import
sudoku_import_rated = { $count } Vorgaben. Wertung { $rating }. Schwerster Schritt: { $technique }.
sudoku_import_beyond_hints = { $count } Vorgaben. Eindeutig lösbar, aber zu schwer für die Tipps.
sudoku_import_saved_game =
    Das ist ein gespeichertes Spiel mit { $count ->
        [one] { $count } eingetragenen Ziffer
       *[other] { $count } eingetragenen Ziffern
    }.
sudoku_import_play = Spielen
sudoku_import_continue = Weiter­spielen
sudoku_import_start_afresh = Neu beginnen
sudoku_import_grid_as_read = Das Gitter, wie es gelesen wurde
sudoku_import_game_untouched = Dein laufendes Spiel bleibt unberührt.
sudoku_import_too_large = Das überschreitet die Grenze von { $megabytes } MB. Teile es auf und versuch es nochmal.
sudoku_import_too_many = Das überschreitet die Grenze von { $limit } Rätseln.
sudoku_import_not_text = Das ist eine Arbeitsmappe oder ein Archiv, kein Text. Speichere die Tabelle als CSV oder kopiere ihre Zellen hierher.
sudoku_import_nothing_found = Kein Rätsel gefunden. Gib 81 Felder in einer Zeile oder neun Zeilen zu je neun an, mit . oder 0 für leere Felder.
sudoku_import_spelled =
    { $count ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
    .n =
        { $count ->
            [0] keine
            [1] ein
            [2] zwei
            [3] drei
            [4] vier
            [5] fünf
            [6] sechs
            [7] sieben
            [8] acht
            [9] neun
           *[other] { $count }
        }
sudoku_import_too_short =
    Das Rätsel in Textzeile { $line } ist zu kurz: Es hat { FORM($spelled, "n") } { $count ->
        [one] Feld
       *[other] Felder
    } statt 81.
sudoku_import_too_long = Das Rätsel in Textzeile { $line } ist zu lang: Es hat { $count } Felder statt 81.
sudoku_import_row_count =
    Das Rätsel in Textzeile { $line } hat { $spelled } { $count ->
        [one] Zeile
       *[other] Zeilen
    } statt neun.
sudoku_import_row_length =
    Das Rätsel in Textzeile { $line } hat in Zeile { $row } (Textzeile { $row_line }) { FORM($spelled, "n") } { $count ->
        [one] Feld
       *[other] Felder
    } statt neun.
sudoku_import_stray = Das Rätsel in Textzeile { $line } hat „{ $text }“ in Zeile { $row }, Spalte { $column }. Das ist weder eine Ziffer noch ein leeres Feld.
sudoku_import_unclear_edge = Das Rätsel in Textzeile { $line } hat oben und unten leere Zeilen, sein Rand ist daher unklar. Schreib in der ersten und der letzten Zeile eine 0 in ein leeres Feld.
sudoku_import_broken_xml = Das XML ist in Zeile { $line } fehlerhaft oder bricht ab. Exportiere die Datei erneut.
sudoku_import_open_sudoku = Das OpenSudoku-Spiel in Zeile { $line } hat keine 81 vollständigen Felder. Exportiere es erneut.
sudoku_import_sudoku_exchange = Der SudokuExchange-Link in Zeile { $line } enthält keine 81 Felder. Kopiere den ganzen Link erneut oder die 81 Ziffern des Rätsels.
sudoku_import_sudoku_wiki = Der SudokuWiki-Text in Zeile { $line } bricht ab oder beschreibt kein klassisches Sudoku. Kopiere stattdessen die 81 Ziffern des Rätsels.
sudoku_import_forge_unreadable = { $count } von { $total } Rätseln nicht lesbar
sudoku_import_already_full = Dieses Gitter ist schon voll, es gibt nichts zu lösen.
sudoku_import_several_solutions = Dieses Rätsel hat mehrere Lösungen: In Zeile { $row }, Spalte { $column } passt { $digits }. Vielleicht fehlt eine Vorgabe.
sudoku_import_too_few_clues =
    Dieses Rätsel hat mehrere Lösungen: In Zeile { $row }, Spalte { $column } passt { $digits }. Es hat { $spelled } { $count ->
        [one] Vorgabe
       *[other] Vorgaben
    }, nötig sind mindestens { $fewest }.
sudoku_import_repeat = Die Vorgaben widersprechen sich: Die { $digit } steht zweimal in { FORM($house, "dat") }, in { $first } und { $second }.
sudoku_import_no_digit_fits = Dieses Rätsel hat keine Lösung: In Zeile { $row }, Spalte { $column } passt keine Ziffer.
sudoku_import_fits_nowhere = Dieses Rätsel hat keine Lösung: Die { $digit } hat in { FORM($house, "dat") } keinen Platz.
sudoku_import_wrong_clue = Dieses Rätsel hat keine Lösung. Prüfe, ob in { $cells } eine falsche Vorgabe steht.
