back = Zurück
cancel = Abbrechen
close = Schließen
dismiss = Schließen
try_again = Nochmal
tab_title = { $screen } · Triptych
result_label = Ergebnis
help_title = Anleitung
help_shortcuts = Tasten­kürzel
key_name =
    { $key ->
        [Ctrl] Strg
        [Alt] Alt
        [Shift] Umschalt
        [Space] Leertaste
       *[other] { $key }
    }
copied = In die Zwischenablage kopiert.
copy_title = Zum Kopieren
copy_label = Text zum Kopieren
download_refused = Der Browser hat den Download nicht gestartet. Nichts wurde geändert.
sentence_gap = { " " }
comma = { ", " }
list_end = { $first } und { $last }
alternatives_end = { $first } oder { $last }
opened_file_unreadable = Das System ließ Triptych die Datei nicht lesen. Wähle sie stattdessen hier aus.
first_steps_label = Erste Schritte
first_steps_skip = Auslassen
