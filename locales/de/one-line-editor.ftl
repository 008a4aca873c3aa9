line_untitled = Ohne Titel
line_editor_board = Spielfeld. Das Fragezeichen zeigt die Tasten.
line_tools = Werkzeuge
line_tool =
    { $tool ->
       *[select] Wählen
        [dot] Punkt
        [shape] Form
        [red] Rot
        [start] Start
        [number] Zahl
        [key] Schlüssel
        [gate] Tor
        [twice] Zweimal
        [one-way] Einbahn
    }
line_rule_tools = Regeln
line_reverse = Wenden
line_outline =
    { $outline ->
       *[square] Quadrat
        [bar] Balken
        [triangle] Dreieck
        [hexagon] Wabe
        [elbow] Winkel
        [free] Frei
    }
line_play_test = Testen
line_undo = Zurück
line_redo = Vor
line_zoom = Zoom
line_show_line = Linie zeigen
line_duplicate = Kopieren
line_delete = Löschen
line_snap = Raster
line_corners = Ecken
line_turn = Drehen
line_final = Ziel
line_remove = Löschen
line_done = Fertig
line_finish = Fertig
line_no_start = Kein Start
line_prompt_select = Tippe etwas an, um es zu ändern.
line_prompt_corner = Zieh eine Ecke, oder ein Plus für eine neue.
line_prompt_dots = Tippe, um einen Punkt zu setzen.
line_prompt_sketch = Tippe jede Ecke an, dann wieder die erste.
line_prompt_start = Tippe, wo die Linie beginnen soll.
line_too_many_elements = Ein Level fasst { $limit } Elemente.
line_too_many_corners = Ein Umriss kann { $limit } Ecken haben.
line_too_many_keys = Ein Level kann { $limit } verschiedene Schlüssel haben.
line_too_few_corners = Ein Umriss braucht mindestens drei Ecken.
line_board_sides = Eine Seite des Spielfelds muss { $least } bis { $most } lang sein.
line_focus_tool = Werkzeug { $tool }
line_focus =
    { $what ->
       *[cursor] Cursor
        [corner] Ecke
        [dot] Punkt
        [red] Rote Fläche
        [shape] Form
        [final] Zielform
        [one-way] Einbahn
    }, { $x } nach rechts, { $y } nach unten
line_focus_with_rules = { $place }. { $rules }
line_focus_number = Zahl { $number }.
line_focus_key = Schlüssel { $name }.
line_focus_gate = Tor für Schlüssel { $name }.
line_focus_twice = Zwei Besuche.
line_focus_way =
    Sie führt nach { $way ->
       *[down] unten
        [up] oben
        [left] links
        [right] rechts
    }.
line_editor_help_tools = Wähle ein Werkzeug und tippe aufs Spielfeld. Mit „Form“ oder „Rot“ ziehst du eine Fläche in beliebiger Größe auf.
line_editor_help_select = Mit „Wählen“ verschiebst du etwas durch Ziehen und änderst an den Griffen seine Größe. Mit „Ecken“ ziehst du einzelne Ecken oder fügst in der Mitte einer Kante eine hinzu. Tippe erneut, um zu erreichen, was darunter liegt.
line_editor_help_rules = Unter „Regeln“ machst du per Tippen einen Punkt zur Zahl oder zum Schlüssel, eine rote Fläche zum Tor, oder verlangst für eine Form zwei Besuche. Erneutes Tippen nimmt das zurück. Eine Einbahn zeichnest du durch Ziehen und wendest sie durch Tippen.
line_editor_help_snap = Alles rastet am Gitter und aneinander ein, so können Formen eine Kante teilen. Zoome mit zwei Fingern oder dem Mausrad.
line_editor_help_solver = Nach jeder Änderung sagt der Löser, ob das Level lösbar ist.
line_keys_tools = 1 bis 5
line_keys_rule_tools = 6 bis 9, 0
line_keys_space = Leertaste
line_keys_cycle = N, Umschalt + N
line_keys_delete = Entf
line_keys_escape = Esc
line_keys_undo = Strg + Z, Strg + Y
line_pick_tool = Werkzeug wählen
line_pick_rule_tool = Zahl, Schlüssel, Tor, Zweimal oder Einbahn wählen
line_change_rule = Punkt nummerieren, Rot zum Tor machen, zwei Besuche verlangen oder Einbahn wenden
line_toggle_key = Punkt zum Schlüssel machen
line_move_selection = Auswahl oder Cursor bewegen
line_use_tool = Werkzeug nutzen oder Ecke setzen
line_resize = Größe ändern
line_cycle = Elemente oder Ecken durchgehen
line_let_go = Loslassen
line_undo_redo = Rückgängig, wiederholen
line_try_it = Probespielen
line_verdict = Befund
line_checking = Prüfe…
line_empty = Noch leer
line_empty_detail = Setze einen Punkt oder eine Form.
line_needs_fix = Fehlerhaft
line_crosses_itself = Dieser Umriss kreuzt sich selbst.
line_no_inside = Dieser Umriss hat keine Fläche.
line_gate_lacks_key = Diesem Tor fehlt der Schlüssel. Setze ihn unter „Regeln“.
line_arrow_lacks_length = Die Enden dieser Einbahn liegen aufeinander.
line_nothing_to_do = Noch kein Ziel
line_invalid = Das Level ist nicht spielbar: { $cause }.
line_solvable = Lösbar
line_tight = Zu eng
line_tight_detail = Lösbar, aber ein Finger braucht mehr Platz.
line_unsolvable = Unlösbar
line_unknown = Unklar
line_unknown_detail = Der Löser konnte nicht jeden Weg prüfen.
line_dot_off_board = Dieser Punkt liegt außerhalb.
line_dot_in_red = Dieser Punkt liegt unter Rot.
line_dot_walled_in = Dieser Punkt ist eingemauert.
line_shape_off_board = Diese Form liegt außerhalb.
line_shape_in_red = Diese Form liegt unter Rot.
line_shape_walled_in = Diese Form ist eingemauert.
line_finals_apart = Die Linie kann nicht in all diesen Formen enden, da sie sich nicht überlappen.
line_dead_ends = Das sind alles Sackgassen, und eine Linie hat nur zwei Enden.
line_no_room = Rot bedeckt das ganze Spielfeld.
line_no_route = Jeder Weg lässt etwas aus oder führt in eine Form zurück.
line_nothing_to_visit = Es gibt weder Punkt noch Form für die Linie.
line_rule_at_fault =
    { $rule ->
       *[order] Keine Linie schafft diese Zahlen der Reihe nach.
        [gate] Keine Linie erreicht die Schlüssel vor ihren Toren.
        [twice] Keine Linie kann diese Formen zweimal besuchen.
        [one-way] Jeder Weg läuft gegen einen dieser Pfeile.
    }
line_menu = Benennen, speichern, teilen
line_menu_title = Dieses Level
line_name = Name
line_board_width = Breite
line_board_height = Höhe
line_save = Speichern
line_save_first_time = Level speichern
line_save_as_new = Als Kopie
line_save_choice = „Speichern“ ersetzt „{ $name }“ in „Meine Level“. „Als Kopie“ behält beide.
line_saving = Speichert, sobald der Löser antwortet…
line_saved = In „Meine Level“ gespeichert.
line_saved_as_new = Als neues Level in „Meine Level“ gespeichert.
line_not_saved = Das Level wurde nicht gespeichert. { $cause }
line_cannot_save_yet = Es lässt sich noch nicht speichern oder teilen. { $cause }
line_nothing_to_play = Noch gibt es nichts zu spielen. { $cause }
line_only_in_memory = „Meine Level“ ließ sich nicht speichern und bleibt nur, bis du gehst. Sichere es per Export.
line_full = „Meine Level“ ist voll: Es fasst { $levels } Level oder { $megabytes } MB. Exportiere und lösche einige, um Platz zu schaffen.
line_overwrite_title = „{ $name }“ ersetzen?
line_overwrite = In „Meine Level“ liegt eine andere Fassung dieses Levels. Ersetze sie oder behalte beide.
line_unsaved_title = Entwurf ersetzen?
line_unsaved = „{ $name }“ hat Änderungen, die nicht in „Meine Level“ gespeichert sind.
line_keep_editing = Weiterbauen
line_replace = Ersetzen
line_save_it_first = Erst speichern
line_new_level = Neues Level
line_blank_board = Leeres Feld
line_from_copy = Oder mit einer Kopie starten
line_no_levels = Noch keine Level. Bau eins im Editor oder importiere eine Datei.
line_open_editor = Editor öffnen
line_show_more = Mehr zeigen
line_rating = Stufe { $difficulty }
line_rating_unknown = Stufe unbekannt
line_options_for = Optionen für { $name }
line_saved_level = Eigenes Level
line_edit = Ändern
line_share_link = Link teilen
line_export = Export
line_export_all = Alle expor­tieren
line_delete_title = Level löschen?
line_delete_warning = „{ $name }“ verschwindet aus „Meine Level“. Geteilte Links funktionieren weiter.
line_drafts = Entwürfe aus einem Backup
line_edit_named = { $name } ändern
line_delete_named = { $name } löschen
line_delete_draft_title = Entwurf löschen?
line_delete_draft_warning = „{ $name }“ verschwindet von diesem Gerät.
line_import = Level impor­tieren
line_import_hint = Eine JSON-Datei mit einem oder mehreren Leveln
line_reading = Lese die Datei…
line_added =
    { $count ->
        [0] Nichts wurde hinzugefügt.
       *[other] { $count } Level hinzugefügt.
    }
line_already_there =
    { $count ->
        [one] { $count } war
       *[other] { $count } waren
    } schon in „Meine Level“.
line_did_not_fit = Für { $count } war kein Platz.
line_not_imported = Die Datei wurde nicht importiert: { $cause }.
line_skipped = Übersprungen: { $entry }.
line_skipped_more =
    { $count ->
        [one] { $count } weiteres
       *[other] { $count } weitere
    } übersprungen.
line_play_game = One Line spielen
line_not_in_my_levels = Dieses Level ist hier nicht in „Meine Level“. Zum Weitergeben nimm „Link teilen“.
line_warning_unsolvable = Dieses Level ist unlösbar.
line_warning_tight = Dieses Level ist für Finger vielleicht zu eng.
line_link_incomplete = Dieser Link ist unvollständig: Sein Ende fehlt. Lass ihn dir erneut schicken und kopiere ihn ganz.
line_link_damaged = Dieser Link ist beschädigt: Ein Teil hat sich unterwegs verändert. Lass ihn dir erneut schicken.
line_link_too_large = Dieser Link enthält mehr, als ein Level fassen kann.
line_link_newer = Dieser Link stammt aus einer neueren Version von Triptych. Aktualisiere die App, um ihn zu öffnen.
line_link_invalid = Das Level in diesem Link ist nicht spielbar: { $cause }.
line_file_too_large = Sie überschreitet die Grenze von { $megabytes } MB
line_file_too_many = Sie hat { $count } Level, erlaubt sind { $limit }
line_file_empty = Sie enthält keine Level
line_file_cut_off = Das JSON ist ungültig, weil sein Ende fehlt
line_file_not_json = Das JSON ist in Zeile { $line }, Spalte { $column } ungültig
line_in_level = Level { $id }: { $cause }
line_in_entry = Eintrag { $place }: { $cause }
line_in_element = Element { $id }: { $cause }
line_fault_not_a_level = Das ist kein Level, denn dazu gehören „id“, „name“, ein Spielfeld und „elements“
line_fault_repeated = Ein Feld kommt doppelt vor
line_fault_missing = „{ $field }“ fehlt
line_fault_number = „{ $field }“ muss eine Zahl ohne Anführungszeichen sein
line_fault_text = „{ $field }“ muss Text in Anführungszeichen sein
line_fault_flag = „{ $field }“ muss true oder false sein
line_fault_list = „{ $field }“ muss eine Liste in eckigen Klammern sein
line_fault_point = „{ $field }“ braucht Zahlen für „x“ und „y“
line_fault_element_id = Eintrag { $place } von „elements“ braucht eine ganze Zahl als „id“
line_fault_type = „type“ muss dot, shape, red-area oder one-way sein, nicht „{ $name }“
line_fault_unknown_rule = „{ $field }“ ist keine Regel, die diese Version kennt
line_fault_misplaced_rule = „{ $field }“ ist eine Regel für einen anderen Elementtyp
line_fault_id = „id“ muss eine positive ganze Zahl sein
line_fault_name = Der Name muss 1 bis { $limit } Zeichen haben
line_fault_difficulty = „difficulty“ muss zwischen 1 und 5 liegen
line_fault_board = „boardWidth“ und „boardHeight“ müssen positiv sein, von 0,001 bis 1.000.000
line_fault_no_elements = Es hat keine Elemente
line_fault_elements = Es hat { $count } Elemente, erlaubt sind { $limit }
line_fault_all_vertices = Es hat insgesamt { $count } Ecken, erlaubt sind { $limit }
line_fault_path = „solutionPath“ hat { $count } Punkte, erlaubt sind { $limit }
line_fault_far = Eine Koordinate überschreitet die Grenze von 1.000.000
line_fault_same_id = Ein anderes Element hat dieselbe ID
line_fault_radius = Der Radius muss positiv und höchstens 1.000.000 sein
line_fault_few_vertices = Es braucht mindestens 3 verschiedene Ecken
line_fault_vertices = Es hat { $count } Ecken, erlaubt sind { $limit }
line_fault_flat = Alle Ecken liegen auf einer Geraden, es hat also keine Fläche
line_fault_crosses = Der Umriss kreuzt sich selbst
line_fault_order = „order“ muss eine ganze Zahl von 1 bis { $limit } sein
line_fault_same_order = Auch ein anderer Punkt hat die Zahl { $order }
line_fault_key_name = Der Name eines Schlüssels muss 1 bis { $limit } Zeichen haben
line_fault_no_key = Kein Punkt hat den Schlüssel „{ $name }“, der dieses Tor öffnet
line_fault_visits = „visits“ muss 1 oder 2 sein
line_fault_no_length = „from“ und „to“ sind derselbe Punkt
