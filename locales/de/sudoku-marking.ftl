sudoku_cell_separator = ,{ " " }
sudoku_cell_place = Zeile { $row }, Spalte { $column }
sudoku_cell_empty = leer
sudoku_cell_clue = Vorgabe { $digit }
sudoku_cell_notes = Notizen { $digits }
sudoku_cell_struck = gestrichen { $digits }
sudoku_cell_placed = { $digits } als Antwort markiert
sudoku_cell_corners = Ecknotizen { $digits }
sudoku_cell_tint = { $digit } in { $colour }
sudoku_cell_colours = gefärbt in { $colours }
sudoku_cell_highlighted = hervorgehoben
sudoku_cell_conflict = Konflikt
sudoku_colour_name =
    { $number ->
        [1] Rot
        [2] Orange
        [3] Gelb
        [4] Grün
        [5] Türkis
        [6] Blau
        [7] Lila
        [8] Rosa
       *[9] Grau
    }
sudoku_colour_key = { $digit }, { $colour }
sudoku_tool_marking = Marker
sudoku_tool_digit = Ziffer
sudoku_tool_corner = Ecke
sudoku_tool_colour = Farbe
sudoku_tool_tint = Tönen
sudoku_tool_strike = Tilgen
sudoku_tool_highlight = Fokus
sudoku_tool_pairs = Paare
sudoku_tool_select = Auswahl
sudoku_command_corners = Ecknotizen
sudoku_command_colours = Felder färben
sudoku_command_tint = Kandidaten tönen
sudoku_command_strike = Auto-Kandidaten tilgen
sudoku_command_highlight = Ziffer hervorheben
sudoku_command_pairs = Felder mit zwei Kandidaten zeigen
sudoku_command_matching = Gleiche Felder wählen
sudoku_mode_digit = Ziffern
sudoku_mode_corner = Ecknotizen
sudoku_mode_notes = Notizen
sudoku_mode_colour = Farben
sudoku_mode_choosing_tint = Farbe wählen
sudoku_mode_tint = Kandidaten tönen: { $colour }
sudoku_mode_strike = Kandidaten tilgen
sudoku_mode_highlight = Ziffer hervorheben
sudoku_cells_selected =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } ausgewählt.
sudoku_cells_highlighted =
    { $count ->
        [0] Kein Feld
        [one] { $count } Feld
       *[other] { $count } Felder
    } hervorgehoben.
sudoku_cells_marked = Auswahl von { $count } Feldern markiert.
sudoku_wrong_marks =
    Deine Ziffern stimmen, aber in den Notizen { $count ->
        [one] des ausgewählten Felds
       *[other] der { $count } ausgewählten Felder
    } fehlt die Lösung.
sudoku_help_selecting = Zieh über mehrere Felder, um sie auszuwählen: Eine Ziffer wird dann in allen zur Notiz. Langes Drücken oder ein Doppelklick wählt gleiche Felder aus.
sudoku_help_marking = „Marker“ blendet Ecknotizen, Farben und Hervorhebungen ein. „Tönen“ färbt einen einzelnen Kandidaten, „Tilgen“ streicht einen Auto-Kandidaten, „Paare“ zeigt die Felder mit zwei Kandidaten, und mit „Auswahl“ fügt jedes Tippen ein Feld hinzu. Was nicht auf den Bildschirm passt, steht im Menü.
sudoku_keys_extend = Umschalt+Pfeile
sudoku_help_extend = Mehr Felder wählen
sudoku_keys_all = Strg+A
sudoku_help_all = Alle Felder wählen
sudoku_help_corner = Ecknotiz setzen
sudoku_keys_centre = Strg+1–9
sudoku_keys_colour = Strg+Umsch+1–9
sudoku_help_colour = Felder färben
sudoku_help_layers = Ziffer, Ecke, Notizen, Farbe
sudoku_keys_cycle = Leertaste
sudoku_help_cycle = Nächste dieser Ebenen
sudoku_hide_conflicts = Konflikte verbergen
sudoku_hide_conflicts_hint = Auch die Fehlerzahl erscheint erst am Ende
sudoku_key_preset = Tasten
sudoku_key_preset_standard = Standard
sudoku_key_preset_sudokupad = SudokuPad
sudoku_key_preset_advice = Z, X, C und V wählen Ziffer, Ecke, Mitte und Farbe, die Leertaste geht sie durch. Halte Umschalt für Ecke, Strg für Mitte oder beide für Farbe.
