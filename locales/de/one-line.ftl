line_pitch = Berühre alle Punkte und Formen, ohne abzusetzen.
line_standing = Level { $level } von { $last } · { $chapter }
line_standing_beside = Level { $level } · { $chapter }
line_all_solved = Alle { $count } Level gelöst. In „Endlos“ gibt es mehr.
line_levels = Karte
line_back_to_map = Zurück zur Karte
line_map_chapters = Kapitel
line_side_chapter = Neben­kapitel
line_opens_after = Frei nach Level { $level }
line_map_stop =
    { $chapter }, { $state ->
        [locked] gesperrt
       *[open] { $solved } von { $count } gelöst
    }
line_daily = Täglich
line_endless = Endlos
line_editor = Editor
line_my_levels = Meine Level
line_other_ways = Weitere Spielarten
line_solved_count = { $solved } von { $count } gelöst
line_solved_meter = Gelöste Level
line_chapter_score = { $solved } von { $count }
line_play_level = Level { $level } spielen
line_tile =
    Level { $level } { $name }, { $state ->
        [locked] gesperrt
        [solved] gelöst
       *[open] offen
    }
line_chapter =
    { $chapter ->
       *[first-lines] Erste Linien
        [doors] Räume und Türen
        [tiles] Fliesen
        [honeycomb] Waben
        [courtyards] Innenhöfe
        [rings] Ringe
        [patchwork] Patchwork
        [glass] Buntglas
        [nests] Nester
        [labyrinth] Das Labyrinth
        [numbers] Zahlen
        [keys] Schlüssel
        [currents] Strö­mungen
        [crossroads] Kreu­zungen
        [clockwork] Uhrwerk
        [whirlpools] Strudel
        [orrery] Plane­tarium
    }
line_chapter_idea =
    { $chapter ->
       *[first-lines] Berühre jeden Punkt, durchquere jede Form einmal und meide Rot.
        [doors] Durch einen Raum darfst du beliebig oft, durch jede Tür nur einmal.
        [tiles] Form an Form wird zum Irrgarten. Lass keine Fliese aus.
        [honeycomb] Die Linie muss in der markierten Form enden, also plane vom Ende her.
        [courtyards] Freie Fläche verbraucht sich nie. Kehr zurück und geh woanders hinaus.
        [rings] Gehst du ganz herum, trennst du innen von außen.
        [patchwork] Eine lange Form hat viele Nachbarn, verbindet aber nur zwei.
        [glass] Kein Start ist markiert. Finde erst die Enden.
        [nests] Eine Tür in einer Form gehört zu ihr. Erledige jede Form, bevor du gehst.
        [labyrinth] Alles auf einmal, und kaum eine Linie zu viel.
        [numbers] Nimm die Zahlen der Reihe nach und meide die späteren.
        [keys] Ein Tor ist eine Wand, bis du seinen Schlüssel berührt hast.
        [currents] Quere die Pfeile nur in ihrer Richtung.
        [crossroads] Eine Form mit zwei Ringen will zwei Besuche.
        [clockwork] Zahlen und Schlüssel: Die Reihenfolge bestimmt, welche Tore offen sind.
        [whirlpools] Pfeile und zweite Besuche: Finde den Bogen, der zurückführt.
        [orrery] Zahlen, Schlüssel, Pfeile und zweite Besuche: Alles greift ineinander.
    }
line_lesson =
    { $level ->
        [1] Zieh eine Linie vom Ring durchs Quadrat zum anderen Punkt.
        [2] Berühre nie das Rot.
        [3] Geh in jede Form, aber in keine zweimal.
        [4] Bist du drüben, gibt es kein Zurück.
        [5] Verlässt du diese Form, kommst du nicht mehr hinein.
        [6] Geh über die eine Brücke und ende auf der anderen.
        [7] Ein Raum mit nur einer Tür ist ein gutes Ende.
        [8] Geh direkt von einer Form in die nächste.
        [9] Erledige erst alles draußen.
        [10] Lass dir Zeit. Es gibt keine Uhr.
        [11] Freie Fläche darfst du immer wieder queren.
       *[12] Finde den ganzen Weg, bevor du zeichnest.
    }
line_level = Level { $level }
line_level_title = { $level }. { $name }
line_locked = Das ist gesperrt, bis du Level { $level } löst.
line_locked_beside = In einem Nebenkapitel sind je drei Level offen. Löse eines, und ein weiteres öffnet sich.
line_chapter_damaged = Die Level von „{ $chapter }“ ließen sich nicht lesen. Dein Fortschritt ist sicher.
line_new_branch = Neues Nebenkapitel: { $chapter }
line_next_level = Nächstes Level
line_next_chapter = Nächstes Kapitel
line_ending = Das Finale
line_ending_title = Endstation
line_ending_picture = Eine Linie durch alle Kapitel
line_ending_heading = Keine Linie zu viel
line_ending_text = Mit zwei Punkten und einem Quadrat hast du begonnen, und eben hast du dich aus dem Labyrinth gezeichnet. Das war die letzte Seite des Buchs, doch ein letztes Level gibt es nicht.
line_ending_endless = Endlos spielen
line_ending_daily = Heutiges Level
line_ending_editor = Selbst bauen
line_picture = Bild
line_pictures_of = Bilder: { $chapter }
line_picture_of = Die Linie, die „{ $name }“ löste
line_picture_none = Löse dieses Level, dann steht hier sein Bild.
line_picture_share = Teilen
line_picture_save = Sichern
line_picture_previous = Voriges Bild
line_picture_next = Nächstes Bild
line_picture_failed = Der Browser konnte das Bild nicht erstellen. Dein Sieg bleibt.
line_endless_intro = Jedes Level entsteht nur für dich und ist nachweislich lösbar.
line_endless_name =
    { $difficulty ->
        [1] Sanft
        [2] Leicht
        [3] Knifflig
        [4] Schwer
       *[5] Teuflisch
    }
line_endless_promise =
    { $difficulty ->
        [1] Sorgfalt genügt meist.
        [2] Ein Irrweg lauert.
        [3] Erst schauen, dann ziehen.
        [4] Plane den ganzen Weg.
       *[5] Kaum eine Linie gewinnt.
    }
line_wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
line_getting_ready = Level wird vorbereitet…
line_none_made = Diesmal ließ sich kein Level erzeugen. Dein Fortschritt ist sicher.
line_daily_too_early = Dieser Tag kommt erst noch.
line_daily_today = Zum heutigen Level
line_board = Spielfeld. Die Pfeiltasten bewegen den Stift, die Leertaste setzt ihn auf und ab, und mit L siehst du dich um.
line_difficulty = Stufe { $difficulty } von 5
line_goal_dots = Berühre alle Punkte mit einer Linie.
line_goal_shapes = Durchquere jede Form einmal.
line_goal_shapes_final = Durchquere jede Form einmal. Ende in der karierten.
line_goal_both = Berühre alle Punkte und durchquere jede Form einmal.
line_goal_both_final = Berühre alle Punkte, jede Form einmal, und ende in der karierten.
line_goal_several_rules = Besuche alle Punkte und Formen. Die Anleitung erklärt jedes Zeichen.
line_dots =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
line_shapes =
    { $count ->
        [one] { $count } Form
       *[other] { $count } Formen
    }
line_left =
    { $count ->
        [0] Alles erreicht
       *[other] Noch { $things }
    }
line_left_spoken =
    { $count ->
        [0] Alles erreicht.
       *[other] Noch { $things }.
    }
line_missed = { $things } ausgelassen.
line_touched_red = Die Linie berührte Rot.
line_went_back = Die Linie ging in eine Form zurück.
line_left_final = Die Linie verließ die Zielform.
line_left_board = Die Linie verließ das Feld.
line_out_of_order = Diese Zahl kam zu früh.
line_closed_gate = Das Tor braucht erst den Schlüssel.
line_wrong_way = Die Linie lief gegen einen Pfeil.
line_third_visit = Diese Form erlaubt nur zwei Besuche.
line_start_again = Tippe aufs Feld und beginne neu.
line_step_back_or_start_again = Geh zurück oder setz neu an.
line_start_again_by_keys = Rücktaste geht zurück, Leertaste beginnt neu.
line_hopeless_start = Von dort gewinnt keine Linie.
line_won = Mit einer Linie gelöst.
line_resting = Zieh an der Spitze weiter oder geh zurück.
line_lift = Jetzt loslassen.
line_away_from_tip = Zieh an der Spitze der Linie weiter oder drücke „Neustart“.
line_relaxed_on = Locker: absetzen, an der Spitze weiterziehen, zurückgehen.
line_relaxed_off = Absetzen beendet jetzt die Linie.
line_restart = Neustart
line_step_back = Zurück
line_options = Optionen
line_skip = Level auslassen
line_edit_copy = Kopie ändern
line_all_settings = Einstellungen
line_solved = Gelöst
line_play_again = Nochmal
line_settings_drawing = Zeichnen
line_relaxed = Locker
line_relaxed_hint = Absetzen, an der Spitze weiterziehen und zurückgehen
line_raised = Über dem Finger zeichnen
line_raised_hint = Damit dein Daumen die Spitze nicht verdeckt
line_hint = Tipp
line_hint_next = Mehr
line_hint_line = Lösung
line_hint_hide = Tipp aus
line_hint_waiting = Rechne…
line_hint_none = Kein Tipp: Für dieses Level wurde keine Lösung gefunden.
line_hint_start = Beginne am Ring.
line_hint_can_win = Bisher stimmt dein Weg.
line_hint_avoid = Geh also noch nicht hin.
line_hint_lost = Dort ging es schief.
line_hint_set_off = Geh hier los.
line_hint_go_on = Geh hier weiter.
line_hint_wrong_turn = Geh lieber hier lang.
line_hint_wrong_start = Beginne lieber hier.
line_hint_trace = Zieh diese Linie nach.
line_hint_trace_on = Zieh von der Spitze aus diese Linie nach.
line_why_one_door = Der Raum hat nur eine Tür: Hier beginnt oder endet die Linie.
line_why_one_neighbour = Die Form hat nur einen Zugang: Hier beginnt oder endet die Linie.
line_why_only_start = Das ist eine Sackgasse, und die Linie muss woanders enden.
line_why_two_neighbours = Die Form hat nur zwei Zugänge: Ein Weg hindurch nutzt beide.
line_why_ends_in_final = Die Linie muss in der karierten Form enden: Halte einen Weg frei.
line_why_lowest_number_first = Diese Zahl kommt zuerst, also hol sie vor den anderen.
line_why_key_before_gate = Ohne Schlüssel bleibt das Tor zu, also hol ihn zuerst.
line_why_no_way_back = Diese Pfeile lassen dich nicht zurück, also überleg vorher.
line_why_leave_and_return = Die Form will zwei Besuche: Halte einen Rückweg frei.
line_why_shapes_are_spent = Formen schließen sich hinter dir: Schneide dir nichts ab.
line_why_nothing_is_spent = Hier schließt sich nichts hinter dir: Jede Reihenfolge geht.
line_why_cut_off = Ab der Marke führt kein Weg zum Umrandeten.
line_why_two_ends = Ab der Marke bleiben zwei Sackgassen, aber nur ein Linienende.
line_why_final_too_soon = Die karierte Form lässt dich nicht hinaus, sie kommt zuletzt.
line_why_key_out_of_reach = Ab der Marke ist der Schlüssel zu diesem Tor unerreichbar.
line_why_number_out_of_reach = Ab der Marke ist diese Zahl nicht erreichbar, wenn sie dran ist.
line_why_behind_arrows = Ab der Marke sperren Pfeile den Weg zum Umrandeten.
line_why_no_second_visit = Ab der Marke bekommt diese Form nicht beide Besuche.
line_why_no_way_on = Ab der Marke lässt jeder Weg etwas aus.
line_why_no_trap = Keine Falle in Sicht.
line_mark_at = Die Marke liegt { $way }.
line_pen_down = Stift aufgesetzt.
line_pen_up = Stift abgehoben.
line_on_red = Auf Rot.
line_on_open_ground = Auf freier Fläche.
line_in_shapes = In { $shapes }.
line_thing_edge = der Rand des Spielfelds
line_thing_red = Rot
line_thing_dot = ein Punkt
line_thing_number = Punkt Nummer { $order }
line_thing_key = Schlüssel { $key }
line_thing_numbered_key = Punkt Nummer { $order }, zugleich Schlüssel { $key }
line_thing_early = { $dot }, noch nicht an der Reihe
line_thing_gate = das geschlossene Tor zu Schlüssel { $key }
line_thing_arrow_with = ein Pfeil in diese Richtung
line_thing_arrow_against = ein Pfeil in Gegenrichtung
line_thing_twice =
    { $shape }, { $left ->
        [0] zweiter Besuch
        [1] noch ein Besuch offen
       *[2] zwei Besuche offen
    }
line_thing_shape =
    { $kind ->
        [final] Zielform
       *[plain] Form
    } { $number }
line_thing_spent =
    verbrauchte { $kind ->
        [final] Zielform
       *[plain] Form
    } { $number }
line_thing_way_out =
    der Ausgang aus { $kind ->
        [final] Zielform
       *[plain] Form
    } { $number }
line_up = Oben
line_right = Rechts
line_down = Unten
line_leftwards = Links
line_touching = { $heading }: { $thing }.
line_sighting =
    { $heading }: { $thing }, { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    } entfernt.
line_steps_up = { $steps } nach oben
line_steps_right = { $steps } nach rechts
line_steps_down = { $steps } nach unten
line_steps_left = { $steps } nach links
line_steps_none = hier
line_nearest = Am nächsten liegt { $thing }, { $way }.
line_nearest_none = Alles erreicht: Heb zum Abschluss den Stift ab.
line_route_point = Die Stelle: { $start }.
line_route = Der Anfang: { $start }. Von dort geht es { $legs }.
line_route_then = { $before }, dann { $next }
line_rule_dots = Zieh eine Linie durch alle Punkte und lass dann los. Sie darf sich kreuzen.
line_rule_shapes = Besuche jede Form einmal. Verlässt du sie, wird sie ausgemalt und geschlossen.
line_rule_red = Berühre nie Rot.
line_rule_final = Ist eine Form kariert, muss die Linie darin enden.
line_rule_order = Berühre Punkte mit Zahlen in aufsteigender Folge. Kommt einer zu früh, reißt die Linie.
line_rule_gate = Ein Tor ist rot, bis du den Schlüssel mit demselben Zeichen berührst.
line_rule_twice = Besuche eine Form mit zwei Ringen zweimal: Verlass sie und komm wieder.
line_rule_one_way = Quere eine Pfeilreihe nur in Pfeilrichtung.
line_rule_more = Fahr auf der Linie zurück, um sie zu löschen. Ein gestrichelter Ring schlägt einen Start vor. Ein kleiner Wackler über den Rand einer Form wird verziehen.
line_keys_arrows = Pfeile
line_keys_shift_arrows = Umschalt + Pfeile
line_keys_diagonal = Pos1, Ende, Bild auf, Bild ab
line_keys_pen = Leertaste oder Enter
line_keys_backspace = Rücktaste
line_move_pen = Stift bewegen
line_move_pen_a_little = Ein wenig bewegen
line_move_pen_diagonally = Diagonal bewegen
line_toggle_pen = Stift aufsetzen oder abheben
line_look_around = Umsehen
line_front_daily = Ein Level pro Tag
line_front_daily_begun = Heute begonnen
line_front_daily_solved = Heute gelöst
line_front_endless = Immer ein neues Level
line_front_mine =
    { $count ->
        [0] Noch keine
       *[other] { $count } gespeichert
    }
line_progress_none = Löse ein Level, dann siehst du hier deinen Weg durch die Kapitel.
line_first_press = Drücke auf den Punkt im Ring und halte.
line_first_shape = Halte weiter und zieh ins Quadrat.
line_first_dot = Zieh nun weiter zum anderen Punkt.
line_first_lift = Das war alles. Lass los!
line_stat_tries = Versuche
line_stat_hints = Tipps
line_stat_chapter = Kapitel
line_compared_first = Das gilt es in diesem Level zu schlagen.
line_compared_new_best = Neuer Rekord. Vorher: { $result }.
line_compared_equal = Rekord eingestellt.
line_compared_best = Dein Rekord hier: { $result }.
line_compared_run =
    { $count ->
        [one] { $count } Level auf Anhieb und ohne Tipp.
       *[other] { $count } Level in Folge auf Anhieb und ohne Tipp.
    }
line_compared_under =
    { $tries ->
        [one] Unter deinem Schnitt von { $tries } Versuch auf dieser Stufe.
       *[other] Unter deinem Schnitt von { $tries } Versuchen auf dieser Stufe.
    }
line_compared_average =
    { $tries ->
        [one] Dein Schnitt auf dieser Stufe: { $tries } Versuch.
       *[other] Dein Schnitt auf dieser Stufe: { $tries } Versuche.
    }
