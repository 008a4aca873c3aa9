sudoku_region = Region { $number }
sudoku_diagonal_falling = die Diagonale von links oben
    .dat = der Diagonale von links oben
sudoku_diagonal_rising = die Diagonale von links unten
    .dat = der Diagonale von links unten
sudoku_extra_region = die schattierte Region bei { $cell }
    .dat = der schattierten Region bei { $cell }
sudoku_houses =
    die { $kind ->
       *[rows] Zeilen
        [columns] Spalten
        [boxes] Blöcke
        [regions] Regionen
    } { $numbers }
    .dat =
        den { $kind ->
           *[rows] Zeilen
            [columns] Spalten
            [boxes] Blöcken
            [regions] Regionen
        } { $numbers }
sudoku_cage_at = der { $sum }er-Käfig bei { $cell }
    .acc = den { $sum }er-Käfig bei { $cell }
    .in = im { $sum }er-Käfig bei { $cell }
sudoku_variant_killer = Killer
sudoku_variant_x = X-Sudoku
sudoku_variant_jigsaw = Chaos
sudoku_variant_other = Variante
sudoku_rule_cage = Die Ziffern in einem gestrichelten Käfig sind alle verschieden. Steht in seiner Ecke eine kleine Zahl, ist sie ihre Summe.
sudoku_rule_diagonal_falling = Die Diagonale von links oben enthält jede Ziffer einmal.
sudoku_rule_diagonal_rising = Die Diagonale von links unten enthält jede Ziffer einmal.
sudoku_rule_extra_region = Die Ziffern in einer schattierten Region sind alle verschieden.
sudoku_rule_thermometer = Die Ziffern auf einem Thermometer steigen von der Kugel zur Spitze.
sudoku_rule_arrow =
    Die Ziffern auf einem Pfeil ergeben zusammen { $circles ->
        [1] die Ziffer in seinem Kreis
       *[other] die Zahl in seinem Oval, gelesen von links nach rechts oder von oben nach unten
    }.
sudoku_rule_white_dot =
    { $by ->
        [1] Zwei Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um 1.
       *[other] Zwei Ziffern, zwischen denen ein weißer Punkt mit einer { $by } liegt, unterscheiden sich um { $by }.
    }
sudoku_rule_black_dot =
    { $by ->
        [2] Von zwei Ziffern mit einem schwarzen Punkt dazwischen ist eine das Doppelte der anderen.
       *[other] Von zwei Ziffern, zwischen denen ein schwarzer Punkt mit einer { $by } liegt, ist eine das { $by }-Fache der anderen.
    }
sudoku_rule_xv =
    Zwei Ziffern mit einem { $sum ->
        [5] V dazwischen ergeben zusammen 5
       *[other] X dazwischen ergeben zusammen 10
    }.
sudoku_rule_no_difference = Nachbarn ohne Punkt dazwischen unterscheiden sich nie um { $by }.
sudoku_rule_no_ratio =
    Von Nachbarn ohne Punkt dazwischen ist keiner das { $by ->
        [2] Doppelte
       *[other] { $by }-Fache
    } des anderen.
sudoku_rule_no_sum = Nachbarn ohne X oder V dazwischen ergeben zusammen nie { $sum }.
sudoku_rule_anti_knight = Felder im Abstand eines Springerzugs enthalten verschiedene Ziffern.
sudoku_rule_anti_king = Felder, die sich an einer Ecke berühren, enthalten verschiedene Ziffern.
sudoku_rule_odd = Ein Feld mit grauem Kreis enthält eine ungerade Ziffer.
sudoku_rule_even = Ein Feld mit grauem Quadrat enthält eine gerade Ziffer.
sudoku_family_killer = Killer
sudoku_technique_cage_combinations = Käfig-Kombi­nationen
sudoku_idea_cage_combinations = Nur wenige Kombinationen verschiedener Ziffern ergeben die Summe eines Käfigs: 4 in zwei Feldern ist 1+3, 23 in dreien ist 6+8+9. Liste auf, welche noch passen. Ein Kandidat, den keine davon nutzen kann, fällt weg.
sudoku_technique_cage_digit = Pflicht­ziffer
sudoku_idea_cage_digit = Kommt eine Ziffer in jeder Kombination eines Käfigs vor, muss er sie enthalten, und sie fällt in jedem Feld weg, das all ihre Plätze dort sieht. Es geht auch umgekehrt: Hat eine Zeile, eine Spalte oder ein Block für eine Ziffer nur in einem Käfig Platz, fallen dessen Kombinationen ohne sie weg.
sudoku_technique_cage_clash = Käfig­konflikt
sudoku_idea_cage_clash = Eine Kombination kann nicht stimmen, wenn sie einem nahen Feld alle Ziffern nimmt oder jede Kombination eines nahen Käfigs verdirbt. Neben einem 5er-Käfig, also 1+4 oder 2+3, kann ein 6er-Käfig derselben Zeile nicht 2+4 sein.
sudoku_technique_rule_of_45 = 45er-Regel
sudoku_idea_rule_of_45 = Jede Zeile, jede Spalte und jeder Block hat die Summe 45. Addiere die Käfige darin: Die übrigen Felder, die Innies, ergeben den Rest. Oder addiere die Käfige, die alles abdecken: Die herausragenden Felder, die Outies, ergeben den Überschuss.
sudoku_technique_innies_and_outies = Innies und Outies
sudoku_idea_innies_and_outies = Die 45er-Regel über mehrere Zeilen, Spalten oder Blöcke: Zwei ergeben 90, drei 135. Suche eine Grenze, die nur wenige Käfige kreuzen. Bleiben auf beiden Seiten Felder übrig, erfährst du ihre Differenz.
sudoku_family_other_variants = X, Chaos und andere Varianten
sudoku_technique_leftovers = Law of Leftovers
sudoku_idea_leftovers = Einige Zeilen enthalten dieselben Ziffern wie ebenso viele Regionen. Legst du beides übereinander, müssen die Felder, die nur zu den Zeilen gehören, dieselben Ziffern enthalten wie die, die nur zu den Regionen gehören. Das geht auch mit Spalten.
sudoku_technique_diagonal = Diagonalen­schnitt
sudoku_idea_diagonal = Eine Diagonale ist eine Einheit und schneidet Blöcke wie eine Zeile. Ihre Felder sehen außerdem ihre Zeilen und Spalten. Sieht ein Feld mithilfe einer Diagonale alle Plätze einer Ziffer in einer Einheit, kann es diese Ziffer nicht enthalten.
sudoku_technique_common_peers = Gemeinsame Nachbarn
sudoku_idea_common_peers = Bei unregelmäßigen Regionen, Käfigen oder Schachzügen kann ein Feld alle Plätze einer Ziffer in einer Einheit sehen, ohne mit allen auf einer Linie zu liegen. Wo die Ziffer dort auch landet: Dieses Feld kann sie nicht enthalten.
sudoku_technique_direct_rule = Regel anwenden
sudoku_idea_direct_rule = Thermometer, Pfeile, Punkte und Ähnliches schließen schon für sich Ziffern aus. Die Kugel eines Thermometers aus vier Feldern ist etwa höchstens 6. Sieh dir die Regel immer wieder an, wenn eines ihrer Felder einen Kandidaten verliert.
sudoku_why_broken_rule = Die { $digit } in { $cell } ist falsch, und dort ist eine Regel verletzt. { $rule }
sudoku_why_rule =
    { $rule } { $count ->
        [one] Das gilt für { $cells }.
       *[other] Behalte nur die Kandidaten, die in { $cells } zusammenpassen.
    }
sudoku_why_cage_last_cell = { CAPITAL(FORM($cage, "in")) } ist nur noch { $cell } leer, und der Rest bis zur Summe ist { $rest }.
sudoku_why_cage_ways = Mit den übrigen Kandidaten kann { $cage } nur { $ways } sein. Behalte, was passt.
sudoku_why_cage_rest = { CAPITAL(FORM($cage, "in")) } müssen { $cells } zusammen { $rest } ergeben. Das geht nur mit { $ways }. Behalte, was passt.
sudoku_why_cage_many_ways = { CAPITAL(FORM($cage, "in")) } müssen { $cells } zusammen { $rest } ergeben. Das schaffen noch { $count } Kombinationen, doch manche Kandidaten dort passen zu keiner.
sudoku_why_cage_holds =
    Jede übrige Kombination für { FORM($cage, "acc") } enthält die { $digit }, sie steht also in { $places }. Kein Feld, das { $count ->
        [one] dieses
       *[other] all diese
    } sieht, kann eine { $digit } sein.
sudoku_why_cage_supplies = Alle Plätze der { $digit } in { FORM($house, "dat") } liegen { FORM($cage, "in") }. Also enthält der Käfig die { $digit }, und seine Kombinationen ohne { $digit } fallen weg.
sudoku_why_cage_clash =
    Angenommen, die leeren Felder { FORM($cage, "in") } wären { $ways }. { $count ->
        [one] Dann bliebe für { $cells } keine Ziffer.
       *[other] Dann könnten { $cells } ihren eigenen Käfig nicht füllen.
    } Das scheidet also aus.
sudoku_why_innies =
    Die Ziffern in { FORM($houses, "dat") } ergeben { $total }. Auf Käfige und gesetzte Ziffern dort entfallen { $known }, also { $count ->
        [one] ist { $cells } eine { $rest }
       *[other] ergeben { $cells } zusammen { $rest }
    }.
sudoku_why_outies =
    Die Ziffern in { FORM($houses, "dat") } ergeben { $total }. Die Käfige und Ziffern, die sie abdecken, ergeben { $known }, ohne gesetzte Ziffern außerhalb. Also { $count ->
        [one] ist das herausragende Feld { $cells } eine { $rest }
       *[other] ergeben die herausragenden Felder { $cells } zusammen { $rest }
    }.
sudoku_why_innies_and_outies = Die Ziffern in { FORM($houses, "dat") } ergeben { $total }. Käfige und gesetzte Ziffern ergeben { $known }, innen ohne { $innies } und außen mit { $outies }. Also gilt { $more } = { $less } + { $rest }.
sudoku_why_leftovers =
    In { FORM($lines, "dat") } stehen dieselben Ziffern wie in { $count ->
        [one] der Region, die den größten Teil davon abdeckt
       *[other] den { $count } Regionen, die den größten Teil davon abdecken
    }. Was innen übrig bleibt ({ $innies }), enthält also dieselben Ziffern wie das, was herausragt ({ $outies }).
sudoku_why_diagonal = Die { $digit } in { FORM($house, "dat") } steht in { $places }. Eine Diagonale enthält wie eine Zeile jede Ziffer einmal, also kann kein Feld, das all diese sieht, eine { $digit } sein.
sudoku_why_common_peers = Die { $digit } in { FORM($house, "dat") } steht in { $places }. Nach den Regeln dieses Rätsels sehen einige andere Felder all diese und können daher keine { $digit } sein.
sudoku_variant_unknown_rules =
    Dieses Rätsel hat { $count ->
        [one] eine Regel
       *[other] Regeln
    }, die Triptych nicht kennt: { $names }. Ohne sie wäre es ein anderes Rätsel.
sudoku_variant_size = Dieses Rätsel hat die Größe { $size }×{ $size }. Triptych spielt nur 9×9.
sudoku_variant_needs_server = Das ist ein Kurzlink: Sein Rätsel liegt auf dem Server von { $host }, und Triptych arbeitet offline. Nimm den langen Link mit „fpuzzles“ oder „?load=“ darin oder die f-puzzles-Datei des Rätsels.
sudoku_variant_drawing_only = Dieser Link hat das eigene Format von SudokuPad (scl, ctc oder scf), das eine Zeichnung enthält, aber keine Regeln. Nimm den f-puzzles-Link oder die f-puzzles-Datei des Rätsels.
sudoku_variant_damaged_link = Das Rätsel in diesem Link ist unvollständig oder beschädigt. Kopiere den ganzen Link erneut.
sudoku_variant_broken_json = Dieses f-puzzles-JSON ist in Zeile { $line }, Spalte { $column } abgeschnitten oder beschädigt.
sudoku_variant_bad_value = Eintrag { $place } von „{ $field }“ ist unbrauchbar: { $value }
sudoku_variant_bad_grid = Das „grid“ dieses Rätsels hat nicht neun Zeilen mit je neun Feldern.
sudoku_variant_bad_regions = Dieses Rätsel hat nicht neun Regionen mit je neun Feldern.
sudoku_variant_too_long = Dieses Rätsel überschreitet die Grenze von { $kilobytes } KB Text.
sudoku_variant_too_many_constraints = Dieses Rätsel überschreitet die Grenze von { $limit } Bedingungen.
sudoku_variant_too_many_decorations = Dieses Rätsel überschreitet die Grenze von { $limit } gezeichneten Linien und Formen.
sudoku_variant_out_of_effort = Der Löser stieß an seine Grenze, bevor er wusste, ob dieses Rätsel eindeutig lösbar ist.
sudoku_variant_no_solution = Dieses Gitter lässt sich nicht so füllen, dass alle Regeln gelten.
sudoku_variant_no_solution_as_known = Nach den Regeln, wie Triptych sie kennt, lässt sich dieses Gitter nicht füllen. Vielleicht gibt sein Text ihnen einen anderen Sinn.
sudoku_variant_several_solutions = Die Regeln dieses Rätsels lassen mehrere Lösungen zu.
sudoku_variant_several_as_known = Die Regeln, die Triptych kennt, lassen mehrere Lösungen zu. Eine weitere Regel steht wohl nur im Text oder in der Zeichnung des Rätsels.
sudoku_variant_overruled = Die Lösung des Autors verletzt die Regeln, wie Triptych sie kennt. Der Text des Rätsels muss ihnen also einen anderen Sinn geben.
