data_title = Deine Daten
data_introduction = Alles bleibt auf diesem Gerät. Ein Backup ist eine Datei mit allem darin, zum Aufbewahren oder für ein anderes Gerät.
data_here = Auf diesem Gerät
data_nothing = Noch nichts.
data_not_counted = Importierte Sammlungen und ältere Ergebnisse sind hier nicht mitgezählt. { $cause }
data_in_use = { $kilobytes } KB belegt, samt der App selbst.
data_protected = Geschützt: Der Browser löscht die Daten nicht, um Platz zu schaffen.
data_not_protected = Nicht geschützt: Der Browser kann die Daten löschen, um Platz zu schaffen. Es hilft, die App zu installieren.
data_damaged_copy = Beschädigter Spielstand: { $key }
data_download_copy = Original herunter­laden
data_delete_copy = Kopie löschen
reminder_title = Fortschritt sichern
reminder_text = Der Browser kann ihn löschen, Safari schon nach sieben Tagen Pause. Es hilft, Triptych zu installieren, und ein Backup sichert ihn dauerhaft.
backup_download = Backup speichern
backup_working = Backup wird erstellt…
backup_last = Letztes Backup: { $date }
backup_never = Auf diesem Gerät wurde noch kein Backup erstellt.
backup_not_made = Das Backup ließ sich nicht erstellen. { $cause }
backup_partial = Dieses Backup ist unvollständig: Deine importierten Schachsammlungen und älteren Ergebnisse fehlen. { $cause }
restore_title = Backup einspielen
restore_choose = Backup-Datei wählen
restore_choose_hint = Du siehst den Inhalt, bevor sich etwas ändert
restore_reading = Backup wird gelesen
restore_working = Backup wird eingespielt…
restore_holds = Dieses Backup enthält:
restore_holds_from = Dieses Backup vom { $date } enthält:
restore_holds_nothing = In keinem Spiel Fortschritt.
restore_replace = Vorhandenes ersetzen
restore_replace_hint = Aus: Beides wird zusammengeführt, nichts geht verloren, und dieses Gerät behält seine Einstellungen. An: Was im Backup fehlt, wird gelöscht.
restore_merge_action = Zusammen­führen
restore_replace_action = Löschen und ersetzen
restore_done = Backup eingespielt.
restore_done_in_part = Nur ein Teil des Backups ist eingespielt. Was fehlt, steht in den Einstellungen unter „Deine Daten“.
restore_failed = { $cause } Nichts wurde geändert.
restore_uncertain = { $cause } Das Einspielen ist vielleicht nicht fertig geworden. Du kannst dieselbe Datei gefahrlos erneut einspielen.
restore_report = Was dazukam
restore_report_close = Bericht schließen
restore_nothing_new = Nichts Neues: Alles war schon da.
restore_merge_only = Es lässt sich nur zusammenführen, damit nichts gelöscht wird, was darin fehlt.
restore_gap_partial = Dieses Backup ist unvollständig: Als es entstand, waren importierte Schachsammlungen und ältere Ergebnisse nicht lesbar.
restore_gap_collections =
    { $count ->
        [one] Die Sammlung { $titles } ist in diesem Backup beschädigt und wird ausgelassen.
       *[other] Die Sammlungen { $titles } sind in diesem Backup beschädigt und werden ausgelassen.
    }
restore_gap_title = „{ $title }“
restore_gap_entries =
    { $count ->
        [one] Ein Eintrag älterer Ergebnisse ist in diesem Backup beschädigt und wird ausgelassen.
       *[other] { $count } Einträge älterer Ergebnisse sind in diesem Backup beschädigt und werden ausgelassen.
    }
restore_gap_not_saved = Nicht alles ließ sich speichern. Der Rest bleibt nur, solange diese Seite offen ist. Bewahre die Datei auf.
restore_undone = Das Einspielen eines Backups wurde unterbrochen und rückgängig gemacht. Alles ist wie vorher.
restore_interrupted_title = Einspielen unterbrochen
restore_interrupted = Triptych muss prüfen, ob das Backup ganz eingespielt wurde, und es sonst rückgängig machen. Das ging gerade nicht.
restore_give_up = Ohne Prüfung weiter
restore_give_up_hint = Ohne Prüfung stammen deine Spielstände vielleicht teils aus dem Backup und teils von hier. Spiel dieselbe Datei erneut ein, um das zu beheben.
backup_error_not_a_backup = Diese Datei ist kein Triptych-Backup.
backup_error_newer = Das Backup stammt aus einer neueren Version von Triptych. Aktualisiere die App, um es einzuspielen.
backup_error_cut_short =
    Das Backup ist unvollständig: Es endet nach { $count ->
        [one] einem Eintrag
       *[other] { $count } Einträgen
    }.
backup_error_entry_too_large = Eintrag { $number } des Backups überschreitet die Grenze von { $megabytes } MB.
backup_error_saves_too_large = Die Spielstände des Backups überschreiten die Grenze von { $megabytes } MB.
backup_error_damaged_entry = Eintrag { $number } des Backups ist beschädigt.
backup_error_damaged_collection = Im Backup ist eine importierte Schachsammlung beschädigt.
backup_error_damaged_records = Im Backup sind einige ältere Ergebnisse beschädigt.
backup_error_unknown_key = „{ $key }“ im Backup gehört nicht zu dem, was Triptych speichert.
backup_error_cancelled = Der Vorgang wurde abgebrochen.
backup_error_save = Der Teil „{ $save }“ des Backups ist unlesbar. { $cause }
backup_error_id_in_use = Eine andere App dieser Website nutzt den Namen der Sammlung „{ $id }“. Beim Zusammenführen bekommt sie einen anderen Namen.
backup_error_blocked = Der Speicher des Browsers ist gesperrt.
reset_section = Neu anfangen
reset_game = { $game } zurück­setzen
reset_title = { $game } zurück­setzen?
reset_warning = Das löscht Fortschritt, Ergebnisse und Einstellungen dieses Spiels und alles, was du dafür importiert oder erstellt hast. Die anderen Spiele und deine Serie bleiben. Es lässt sich nicht rückgängig machen.
reset_action = Zurück­setzen
reset_done = Zurückgesetzt: { $game }.
reset_partial = Nur teilweise zurückgesetzt: { $game }. Ältere Ergebnisse und importierte Sammlungen sind noch da. { $cause }
reset_not_done = Nicht zurückgesetzt: { $game }. { $cause }
count_dailies =
    { $count ->
        [one] { $count } gelöstes Tagesrätsel
       *[other] { $count } gelöste Tagesrätsel
    }
count_sudoku_games =
    { $count ->
        [one] { $count } offenes Spiel
       *[other] { $count } offene Spiele
    }
count_sudoku_records =
    { $count ->
        [one] { $count } beendetes Spiel
       *[other] { $count } beendete Spiele
    }
count_sudoku_drills =
    { $count ->
        [one] { $count } Übungsergebnis
       *[other] { $count } Übungsergebnisse
    }
count_chess_solved =
    { $count ->
        [one] { $count } gelöste Aufgabe
       *[other] { $count } gelöste Aufgaben
    }
count_chess_tries =
    { $count ->
        [one] { $count } Trainingsergebnis
       *[other] { $count } Trainingsergebnisse
    }
count_chess_reviews =
    { $count ->
        [one] { $count } Wiederholung
       *[other] { $count } Wiederholungen
    }
count_chess_sets =
    { $count ->
        [one] { $count } Set
       *[other] { $count } Sets
    } für Zyklen
count_chess_runs =
    { $count ->
        [one] { $count } beendeter Lauf
       *[other] { $count } beendete Läufe
    }
count_chess_collections =
    { $count ->
        [one] { $count } importierte Sammlung
       *[other] { $count } importierte Sammlungen
    }
count_line_won =
    { $count ->
        [one] { $count } gelöstes Level
       *[other] { $count } gelöste Level
    }
count_line_endless =
    { $count ->
        [one] { $count } Endlos-Sieg
       *[other] { $count } Endlos-Siege
    }
count_line_own =
    { $count ->
        [one] { $count } eigenes Level
       *[other] { $count } eigene Level
    }
count_line_drafts =
    { $count ->
        [one] { $count } Entwurf
       *[other] { $count } Entwürfe
    }
count_line_over_limit = { $count } Level über der Grenze von „Meine Level“ (nichts geht verloren; lösche einige, bevor du neue speicherst)
save_name_settings = Einstellungen
save_name_dailies = Tagesserie
save_name_sudoku_version = Sudoku-Formatnummer
save_name_sudoku_game = Sudoku-Spiel
save_name_sudoku_games = Liste offener Sudokus
save_name_sudoku_variant = Sudoku-Variantenspiel
save_name_sudoku_variant_history = Verlauf der Sudoku-Varianten
save_name_sudoku_killers = Ergebnisse der Tages-Killer
save_name_sudoku_history = Sudoku-Verlauf
save_name_sudoku_archive = Archivierte Sudoku-Rekorde
save_name_sudoku_drills = Sudoku-Übungsergebnisse
save_name_sudoku_settings = Sudoku-Einstellungen
save_name_chess_progress = Schachfortschritt
save_name_chess_settings = Schacheinstellungen
save_name_chess_analysis = Analysebrett
save_name_chess_trainer = Schachtraining
save_name_chess_unfinished = Offene Schachaufgaben
save_name_chess_runs = Offene Schachläufe
save_name_chess_results = Schachergebnisse und Sets
save_name_line_progress = Fortschritt in One Line
save_name_line_side_progress = Fortschritt in den Nebenkapiteln von One Line
save_name_line_pictures = Bilder aus One Line
save_name_line_resting = Liste ruhender Linien
save_name_line_settings = Einstellungen von One Line
save_name_line_endless = Endlos-Fortschritt
save_name_line_draft = Editor-Entwurf
save_name_line_own_levels = Meine Level
save_name_line_results = Ergebnisse aus One Line
