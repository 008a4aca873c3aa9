library_error_download = Diese Aufgaben ließen sich nicht herunterladen. Prüfe deine Verbindung und versuch es nochmal. Dein Fortschritt ist sicher.
library_error_damaged = Ein Teil dieser Sammlung ist beschädigt. Importiere ihre Datei erneut, um sie zu reparieren.
library_error_newer = Diese Sammlung stammt aus einer neueren Version von Triptych. Aktualisiere die App, um sie zu öffnen.
library_error_gone = Diese Sammlung ist nicht mehr in deiner Bibliothek.
library_error_cancelled = Das wurde abgebrochen.
library_error_stopped = Der Hintergrundprozess wurde beendet. Dein Fortschritt ist sicher. Versuch es nochmal.
library_title = Schach­aufgaben
library_opening = Bibliothek wird geöffnet…
library_imports = Deine Importe
library_bundled = Sammlungen
library_imports_unread = Importierte Sammlungen lassen sich gerade nicht auflisten. { $cause }
library_invitation = Du hast eigene Aufgaben? Importiere eine PGN-, EPD- oder JSON-Datei oder die Aufgabendatenbank von Lichess. Alles bleibt auf diesem Gerät.
library_solved_of = { $solved } von { $count } gelöst
library_solved = Gelöst
library_options_for = Optionen für { $title }
library_export_json = JSON-Export
library_export_pgn = PGN-Export
library_preparing_file = Datei wird erstellt…
library_name = Name
library_rename = Umbe­nennen
library_renamed = Umbenannt.
library_delete_collection = Sammlung löschen
library_delete_question = Sammlung löschen?
library_delete_warning = „{ $title }“ wird samt Fortschritt, Wiederholungen und Sets für Zyklen von diesem Gerät entfernt.
library_delete = Löschen
library_deleted = Gelöscht.
library_import = Import
library_import_title = Aufgaben-Import
library_choose_file = Datei wählen oder hier ablegen
library_formats = PGN, EPD, JSON oder Lichess-CSV und .zst
library_paste = Oder Aufgaben einfügen
library_import_pasted = Text importieren
library_pasted_title = Eingefügte Aufgaben
library_options = Optionen und Filter
library_opponent_first = Der Gegner macht den ersten Zug
library_opponent_first_hint = Jede Aufgabe beginnt danach.
library_whole_games = Auch Partien ohne FEN
library_whole_games_hint = In PGN. Sie beginnen beim ersten Zug.
library_min_rating = Wertung ab
library_max_rating = Wertung bis
library_themes = Motive
library_limit = Höchstens
library_no_limit = Kein Limit
library_any = Alle
library_reading = Lese…
library_found_so_far =
    Bisher { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
library_language_question = In welcher Sprache stehen die Züge?
library_language_reason = Die Figurenbuchstaben mehrerer Sprachen ergeben legale Züge, aber verschiedene Aufgaben.
library_preview = Erste Aufgaben
library_preview_empty = Mit getauschten Seiten bleibt keine Aufgabe übrig.
library_you_play_white = Du hast Weiß
library_you_play_black = Du hast Schwarz
library_flip_all = Seiten tauschen
library_flip_all_hint = Falls du die falsche Seite hast
library_back = Zurück
library_confirm_import = Hinzufügen
library_import_cancelled = Import abgebrochen.
library_import_refused = Nichts wurde importiert: { $cause }. Deine Bibliothek ist unverändert.
library_import_failed = Nichts wurde importiert. { $cause }
library_none_came_in = Nichts importiert
library_tally_none = { $tally }. Deine Bibliothek ist unverändert.
library_tally_new = { $tally }.
library_tally_replaced = { $tally }. Die Sammlung war schon da, dein Fortschritt bleibt.
library_import_more = Neuer Import
library_play = Spielen
library_left_out = Ausgelassen
library_download_all = Alle { $count } speichern
library_download_first = Die ersten { $count } speichern
library_puzzles = Aufgaben
library_difficulty = Niveau
library_theme = Motiv
library_looking = Suche…
library_matches =
    { $count ->
        [0] Keine Aufgabe passt. Wähle ein anderes Niveau oder Motiv.
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
