sudoku_row = Zeile { $number }
sudoku_column = Spalte { $number }
sudoku_box = Block { $number }
sudoku_hint_wrong_digit = Falsche Ziffer
sudoku_hint_reveal = Feld aufdecken
sudoku_hint_skipped = Das baut auf dem auf, was deine Notizen schon ausschließen ({ $techniques }).
sudoku_cell_name_meaning = { $reason } ({ $cell } heißt Zeile { $row }, Spalte { $column }.)
sudoku_look_at_house = Sieh dir { $house } an.
sudoku_look_for_digit_in = Wo passt die { $digit } in { FORM($house, "dat") }?
sudoku_look_for_digit = Sieh dir alle Plätze an, die der { $digit } noch bleiben.
sudoku_look_at_cells = Sieh dir an, was in { $cells } passt.
sudoku_look_for_wrong_digit = Eine deiner Ziffern in { FORM($house, "dat") } ist falsch.
sudoku_out_of_steps = Der Löser weiß nicht weiter: Dieses Rätsel verlangt mehr, als er erklären kann. Er kann aber ein Feld aufdecken.
sudoku_why_wrong_digit = Die { $digit } in { $cell } ist falsch. Noch verletzt sie keine Regel, aber mit ihr geht das Rätsel nicht auf.
sudoku_why_clashing_digit = Die { $digit } in { $cell } ist falsch. Sie kollidiert mit { $twins }.
sudoku_why_reveal = Kein Feld hat weniger Kandidaten als { $cell }. Der nächste Schritt deckt seine Ziffer auf.
sudoku_why_full_house = In { FORM($house, "dat") } ist nur noch { $cell } leer. Dorthin kommt also die eine fehlende Ziffer.
sudoku_why_hidden_single =
    In { FORM($house, "dat") } muss eine { $digit } stehen. { $marked ->
        [one] Die markierte { $digit } schließt
       *[other] Die markierten { $digit }en schließen
    } dort alle leeren Felder bis auf eines aus.
sudoku_why_hidden_single_by_notes =
    In { FORM($house, "dat") } muss eine { $digit } stehen. { $marked ->
        [0] Frühere Schritte
       *[other] Frühere Schritte und die markierten Ziffern
    } schließen dort alle leeren Felder bis auf eines aus.
sudoku_why_naked_single = Zeile, Spalte und Block von { $cell } enthalten zusammen schon acht verschiedene Ziffern. Es bleibt also nur eine.
sudoku_why_naked_single_by_notes = In { $cell } sind alle Ziffern bis auf eine ausgeschlossen.
sudoku_why_intersection = Alle Plätze der { $digit } in { FORM($house, "dat") } liegen in { FORM($crossing, "dat") }. Auf einem davon muss sie stehen, also nirgends sonst in { FORM($crossing, "dat") }.
sudoku_why_naked_subset =
    In { $cells } passen zusammen nur { $digits }. Das sind { $size ->
        [2] zwei
        [3] drei
       *[4] vier
    } Ziffern für ebenso viele Felder, also passt keine davon in ein anderes Feld in { FORM($houses, "dat") }.
sudoku_why_hidden_subset =
    In { FORM($house, "dat") } passen die Ziffern { $digits } nur in { $cells }. Sie brauchen diese { $size ->
        [2] zwei
        [3] drei
       *[4] vier
    } Felder, für andere Ziffern bleibt dort kein Platz.
sudoku_why_fish =
    { $lines ->
       *[rows] In den Zeilen { $base } passt die { $digit } nur in die Spalten { $cover }. Jede dieser Zeilen braucht ihre eigene, also liefern sie zusammen die { $digit } für all diese Spalten.
        [columns] In den Spalten { $base } passt die { $digit } nur in die Zeilen { $cover }. Jede dieser Spalten braucht ihre eigene, also liefern sie zusammen die { $digit } für all diese Zeilen.
    }
sudoku_why_finned_fish =
    { $lines ->
       *[rows] In den Zeilen { $base } passt die { $digit } nur in die Spalten { $cover }, bis auf die Flosse in { $fins }. Entweder steht die { $digit } in der Flosse, oder diese Zeilen liefern die { $digit } für all diese Spalten.
        [columns] In den Spalten { $base } passt die { $digit } nur in die Zeilen { $cover }, bis auf die Flosse in { $fins }. Entweder steht die { $digit } in der Flosse, oder diese Spalten liefern die { $digit } für all diese Zeilen.
    } Was beide Fälle ausschließen, fällt weg.
sudoku_why_franken_fish = { CAPITAL($base) } brauchen je eine eigene { $digit }, und alle Plätze dafür liegen in { FORM($cover, "dat") }. Also liefern sie die { $digit } für jede dieser Einheiten.
sudoku_why_finned_franken_fish = Bis auf die Flosse in { $fins } liegen alle Plätze der { $digit } aus { FORM($base, "dat") } in { FORM($cover, "dat") }. Entweder steht die { $digit } in der Flosse, oder die erste Gruppe liefert die { $digit }en der zweiten. Was beide Fälle ausschließen, fällt weg.
sudoku_why_two_links = Die { $digit } hat zwei Plätze in { FORM($first, "dat") } und zwei in { FORM($second, "dat") }. Davon liegen { $a } und { $b } beide in { FORM($joint, "dat") }, können also nicht beide { $digit } sein. Dann ist { $start } oder { $end } eine { $digit }, und kein Feld, das beide sieht, kann eine sein.
sudoku_why_empty_rectangle = Die { $digit } von { FORM($line, "dat") } steht in { $far } oder { $near }. Steht sie in { $near }, sperrt sie { $arm }, und die { $digit } von { FORM($block, "dat") } muss in { FORM($other_arm, "dat") } liegen. Ein Feld in { FORM($other_arm, "dat") }, das { $far } sieht, verliert sie in beiden Fällen.
sudoku_why_wing =
    Ist { $pivot } eine { $x }, dann ist { $a } eine { $shared }. Ist es eine { $y }, dann ist { $b } eine { $shared }. { $kind ->
       *[xy] So oder so ist eines der beiden eine { $shared }, also kann kein Feld, das beide sieht, eine sein.
        [xyz] Sonst ist es selbst eine { $shared }. Also kann kein Feld, das alle drei sieht, eine { $shared } sein.
    }
sudoku_why_w_wing = { $a } und { $b } sind jeweils { $pair }. Wären beide { $bridge }, hätte { $house } keinen Platz für die { $bridge }. Also ist eines davon eine { $other }, und kein Feld, das beide sieht, kann eine sein.
sudoku_why_deadly_pattern = Stünden in { $cells } nur { $pair }, ließen sich die beiden Ziffern tauschen, und das Rätsel hätte zwei Lösungen. { $escape }
sudoku_escape_one_cell = Nur { $cell } hat noch einen anderen Kandidaten und muss ihn daher nehmen.
sudoku_escape_one_digit = Der einzige Ausweg ist eine { $digit } in { $cells }. Also kann kein Feld, das sie alle sieht, eine { $digit } sein.
sudoku_escape_confined = Die { $digit } von { FORM($house, "dat") } muss in { $cells } stehen. Eine { $other } im anderen Feld würde also genau das erzwingen.
sudoku_escape_subset = Also muss { $cells } eine { $extras } sein. Zusammen mit { $partners } sind damit { $digits } in { FORM($house, "dat") } vergeben.
sudoku_escape_hidden = In { FORM($row, "dat") } und { FORM($column, "dat") } passt die { $digit } nur ins Rechteck. Eine { $other } in { $cell } würde also genau das erzwingen.
sudoku_escape_diagonal = In { FORM($lines, "dat") } passt die { $digit } nur ins Rechteck. Eine { $digit } in { $cells } stünde also gleich in beiden und würde genau das erzwingen.
sudoku_why_avoidable_corner = Keines der Felder { $filled } ist eine Vorgabe. Würde { $cell } ihr Rechteck aus { $pair } vollenden, ließen sich die beiden Ziffern tauschen, und das Rätsel hätte zwei Lösungen.
sudoku_why_avoidable_side = { $filled } sind keine Vorgaben. Würden { $open } ihr Rechteck aus { $pair } vollenden, ließen sich die beiden Ziffern tauschen, und das Rätsel hätte zwei Lösungen. Also ist eines dieser Felder eine { $digit }, und kein Feld, das beide sieht, kann eine sein.
sudoku_why_bug = Jedes leere Feld außer { $cell } hat zwei Kandidaten. Ohne die { $digit } dort hätte jede Ziffer in jeder Zeile, jeder Spalte und jedem Block genau zwei Plätze, und so ein Gitter ist nie eindeutig lösbar.
sudoku_why_colouring = Jede Linie verbindet die einzigen zwei Plätze der { $digit } in einer Zeile, einer Spalte oder einem Block. Färbe sie abwechselnd: Eine Farbe ist überall { $digit }, die andere nirgends. { $ending }
sudoku_colour_sees_itself = Doch { $cell } sieht ein Feld der eigenen Farbe, also ist diese Farbe die falsche.
sudoku_cell_sees_both_colours = Ein Feld, das beide Farben sieht, scheidet so oder so aus.
sudoku_why_almost_locked =
    Zwei Gruppen haben je eine Ziffer mehr als Felder: { $a_cells } ({ $a_digits }) sowie { $b_cells } ({ $b_digits }). { $links ->
        [1] Ihre { $restricted }en sehen sich alle, also bleibt eine Gruppe ohne { $restricted } und braucht all ihre anderen Ziffern. Damit findet sich { $targets } jeweils in der einen oder der anderen Gruppe.
       *[other] Sie können nicht beide { $restricted } enthalten, also bekommt jede eine davon und braucht all ihre anderen Ziffern.
    }
sudoku_why_wxyz_wing = In die vier Felder { $cells } passen nur die { $digit } sowie { $others }. Diese drei passen je höchstens einmal, da ihre Plätze sich sehen. Also ist eines der Felder eine { $digit }, und kein Feld, das all ihre { $digit }en sieht, kann eine sein.
sudoku_why_sue_de_coq = Nimm { $core }, dazu { $line_cells } in { FORM($line, "dat") } und { $block_cells } in { FORM($block, "dat") }. Ihre Ziffern reichen gerade, um sie zu füllen, also wird jede gebraucht: { $line_digits } in { FORM($line, "dat") } sowie { $block_digits } in { FORM($block, "dat") }.
sudoku_why_medusa_trap = Jede Linie verbindet zwei Kandidaten, von denen genau einer wahr ist. Färbe sie abwechselnd: Eine Farbe ist überall wahr, die andere überall falsch. Ein Kandidat, der mit beiden Farben kollidiert, scheidet so oder so aus.
sudoku_why_medusa_clash = Jede Linie verbindet zwei Kandidaten, von denen genau einer wahr ist. Färbe sie abwechselnd: Eine Farbe ist überall wahr, die andere überall falsch. Die { $digit } in { $cell } kollidiert mit ihrer eigenen Farbe, also ist diese Farbe die falsche.
sudoku_why_medusa_empties = Jede Linie verbindet zwei Kandidaten, von denen genau einer wahr ist. Färbe sie abwechselnd: Eine Farbe ist überall wahr, die andere überall falsch. Eine Farbe ließe für { $cell } nichts übrig, also ist sie die falsche.

## A claim's .dass has its verb last, and its .ist has no verb: "r1c2 eine 5".

sudoku_claim_is = { $cells } ist eine { $digit }
    .dass = { $cells } eine { $digit } ist
    .ist = { $cells } eine { $digit }
sudoku_claim_is_not = { $cells } ist keine { $digit }
    .dass = { $cells } keine { $digit } ist
    .ist = { $cells } keine { $digit }
sudoku_claims_continue = so weiter entlang der Kette
sudoku_why_chain = Die Kette zeigt, dass { FORM($first, "dass") } oder dass { FORM($last, "dass") }. Was beidem widerspricht, ist falsch.
sudoku_why_loop = Die Kette schließt sich zum Ring, also ist bei jedem gestrichelten Glied ein Ende wahr. Was beiden Enden eines solchen Glieds widerspricht, ist falsch.
sudoku_why_loop_through_sets = Die Kette schließt sich zum Ring, also ist bei jedem gestrichelten Glied ein Ende wahr, und jedes Set unterwegs braucht all seine anderen Ziffern.
sudoku_why_remote_pair = Entlang dieser Felder wechseln sich { $pair } ab. Also enthalten { $ends } je eine davon, und in ein Feld, das beide sieht, passt keine der beiden.
sudoku_why_death_blossom = Jede Ziffer in { $stem } legt eines der markierten Sets fest, das dann die { $digit } enthält. Kein Feld, das all ihre { $digit }en sieht, kann eine { $digit } sein.
sudoku_why_contradiction =
    { $count ->
        [0] Angenommen, { $supposed }.
       *[other] Angenommen, { $supposed }. Dann ist { FORM($claims, "ist") }.
    } Am Ende muss { $cell } eine { $digit } sein und kann es doch nicht. Die Annahme war also falsch.
sudoku_why_convergence = Entweder ist { FORM($options, "ist") }. Folge von jedem Fall aus den Gliedern: Jedes Mal ist { FORM($goal, "ist") }.
sudoku_chain_pair = Ist { $cell } keine { $digit }, dann eine { $other }: Einen anderen Kandidaten hat es nicht.
sudoku_chain_places =
    { $count ->
        [one] Ist { $from } keine { $digit }
       *[other] Steht die { $digit } nicht in { $from }
    }, dann ist { $to } eine { $digit }: { CAPITAL($house) } hat keinen anderen Platz für sie.
sudoku_chain_set = Steht die { $digit } nicht in { $from }, dann brauchen { $set } alle übrigen Ziffern ({ $rest }). Also ist { $to } eine { $other }.
sudoku_chain_cell = Ist { $cell } eine { $digit }, dann ist es keine { $other }.
sudoku_chain_sight =
    Ist { $from } eine { $digit }, dann { $count ->
        [one] ist { $to } keine { $digit }
       *[other] steht die { $digit } nicht in { $to }
    }.
sudoku_then_put = Setze die { $digit } in { $cell }.
sudoku_then_erase = Lösche die { $digit } in { $cell }.
sudoku_then_remove = Streiche { $removals }.
sudoku_then_remove_and_put = Streiche { $removals }. Damit bleibt der { $digit } nur ein Platz: Setze sie in { $cell }.
sudoku_removal = { $digits } aus { $cells }
sudoku_removals = { $earlier }; { $removal }
