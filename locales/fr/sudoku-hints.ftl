sudoku_row = la ligne { $number }
    .of = de la ligne { $number }
sudoku_column = la colonne { $number }
    .of = de la colonne { $number }
sudoku_box = le bloc { $number }
    .of = du bloc { $number }

sudoku_hint_wrong_digit = Chiffre faux
sudoku_hint_reveal = Révéler une case
sudoku_hint_skipped = Cet indice s’appuie sur ce que tes notes excluent déjà ({ $techniques }).
sudoku_cell_name_meaning = { $reason } ({ $cell } désigne la ligne { $row }, colonne { $column }.)

sudoku_look_at_house = Regarde { $house }.
sudoku_look_for_digit_in = Où peut aller le { $digit } dans { $house } ?
sudoku_look_for_digit = Regarde toutes les cases où le { $digit } peut encore aller.
sudoku_look_at_cells = Regarde ce qui peut aller en { $cells }.
sudoku_look_for_wrong_digit = Un de tes chiffres est faux dans { $house }.
sudoku_out_of_steps = Le solveur est à court de techniques : cette grille exige plus qu’il ne sait enseigner. Il peut en revanche révéler une case.

sudoku_why_wrong_digit = Le { $digit } en { $cell } est faux. Il n’enfreint encore aucune règle, mais empêche de finir la grille.
sudoku_why_clashing_digit = Le { $digit } en { $cell } est faux. Il est en conflit avec { $twins }.
sudoku_why_reveal = Aucune case n’a moins de candidats que { $cell }. L’étape suivante révèle son chiffre.
sudoku_why_full_house = { $cell } est la dernière case vide { FORM($house, "of") } : elle reçoit donc le seul chiffre qui manque.
sudoku_why_hidden_single =
    Il faut un { $digit } dans { $house }. { $marked ->
        [one] Le { $digit } marqué y exclut
       *[other] Les { $digit } marqués y excluent
    } toutes les cases vides sauf une.
sudoku_why_hidden_single_by_notes =
    Il faut un { $digit } dans { $house }. { $marked ->
        [0] Les étapes précédentes
       *[other] Les étapes précédentes et les chiffres marqués
    } y excluent toutes les cases vides sauf une.
sudoku_why_naked_single = La ligne, la colonne et le bloc de { $cell } contiennent déjà, à eux trois, huit chiffres différents : il ne lui en reste qu’un.
sudoku_why_naked_single_by_notes = Tous les chiffres sauf un ont été éliminés de { $cell }.
sudoku_why_intersection = Dans { $house }, toutes les places du { $digit } sont dans { $crossing }. L’une d’elles vaut forcément { $digit } : il est donc exclu du reste { FORM($crossing, "of") }.
sudoku_why_naked_subset =
    Les cases { $cells } ne peuvent contenir, ensemble, que { $digits }. Cela fait { $size ->
        [2] deux
        [3] trois
       *[4] quatre
    } chiffres pour autant de cases : aucune autre case { FORM($houses, "of") } ne peut donc en recevoir un.
sudoku_why_hidden_subset =
    Dans { $house }, les chiffres { $digits } ne peuvent aller qu’en { $cells }. Il leur faut ces { $size ->
        [2] deux
        [3] trois
       *[4] quatre
    } cases, où il ne reste donc de place pour aucun autre chiffre.
sudoku_why_fish =
    { $lines ->
       *[rows] Dans les lignes { $base }, le { $digit } ne peut aller que dans les colonnes { $cover }. Il en faut un à chacune de ces lignes : ensemble, elles fournissent donc les { $digit } de toutes ces colonnes.
        [columns] Dans les colonnes { $base }, le { $digit } ne peut aller que dans les lignes { $cover }. Il en faut un à chacune de ces colonnes : ensemble, elles fournissent donc les { $digit } de toutes ces lignes.
    }
sudoku_why_finned_fish =
    { $lines ->
       *[rows] Dans les lignes { $base }, le { $digit } ne peut aller que dans les colonnes { $cover }, hormis la nageoire en { $fins }. Soit la nageoire contient le { $digit }, soit ces lignes fournissent les { $digit } de toutes ces colonnes.
        [columns] Dans les colonnes { $base }, le { $digit } ne peut aller que dans les lignes { $cover }, hormis la nageoire en { $fins }. Soit la nageoire contient le { $digit }, soit ces colonnes fournissent les { $digit } de toutes ces lignes.
    } Ce qui est exclu dans les deux cas s’élimine.
sudoku_why_franken_fish = Il faut un { $digit } distinct dans chacune de ces unités : { $base }. Or toutes leurs places sont dans { $cover }. Le premier groupe fournit donc tous les { $digit } du second.
sudoku_why_finned_franken_fish = Hormis la nageoire en { $fins }, toutes les places du { $digit } dans { $base } se trouvent dans { $cover }. Soit la nageoire contient le { $digit }, soit le premier groupe fournit les { $digit } du second. Ce qui est exclu dans les deux cas s’élimine.
sudoku_why_two_links = Le { $digit } a deux places dans { $first } et deux dans { $second }. Parmi elles, { $a } et { $b } partagent { $joint } et ne peuvent pas valoir { $digit } toutes les deux. Donc { $start } ou { $end } vaut { $digit }, ce qui l’exclut de toute case qui voit les deux.
sudoku_why_empty_rectangle = Le { $digit } { FORM($line, "of") } est en { $far } ou en { $near }. S’il est en { $near }, il ferme { $arm }, et le { $digit } { FORM($block, "of") } doit être dans { $other_arm }. Une case { FORM($other_arm, "of") } qui voit { $far } le perd dans les deux cas.
sudoku_why_wing =
    Si { $pivot } vaut { $x }, alors { $a } vaut { $shared }. Si elle vaut { $y }, alors { $b } vaut { $shared }. { $kind ->
       *[xy] L’une de ces deux cases vaut donc { $shared }, ce qui l’exclut de toute case qui voit les deux.
        [xyz] Sinon, elle vaut elle-même { $shared }. Aucune case qui voit les trois ne peut donc valoir { $shared }.
    }
sudoku_why_w_wing = { $a } et { $b } valent chacune { $pair }. Si toutes deux valaient { $bridge }, { $house } n’aurait plus de place pour le { $bridge }. L’une d’elles vaut donc { $other }, ce qui l’exclut de toute case qui voit les deux.
sudoku_why_deadly_pattern = Si { $cells } ne contenaient que { $pair }, ces deux chiffres pourraient s’échanger, et la grille aurait deux solutions. { $escape }
sudoku_escape_one_cell = Seule { $cell } a un autre candidat : elle doit donc s’en servir.
sudoku_escape_one_digit = La seule issue est un { $digit } en { $cells } : aucune case qui les voit toutes ne peut donc valoir { $digit }.
sudoku_escape_confined = Le { $digit } { FORM($house, "of") } est forcément en { $cells } : un { $other } dans l’autre case mènerait donc à cette situation.
sudoku_escape_subset = Donc { $cells } doit valoir { $extras }. Avec { $partners }, cela mobilise { $digits } dans { $house }.
sudoku_escape_hidden = Les { $digit } { FORM($row, "of") } et { FORM($column, "of") } ne peuvent aller que sur le rectangle : un { $other } en { $cell } mènerait donc à cette situation.
sudoku_escape_diagonal = Les { $digit } { FORM($lines, "of") } ne peuvent aller que sur le rectangle : un { $digit } en { $cells } en imposerait donc un dans ces deux cases, et mènerait à cette situation.
sudoku_why_avoidable_corner = Aucune des cases { $filled } n’était donnée. Si { $cell } complétait leur rectangle de { $pair }, ces deux chiffres pourraient s’échanger, et la grille aurait deux solutions.
sudoku_why_avoidable_side = Les cases { $filled } n’étaient pas données. Si { $open } complétaient leur rectangle de { $pair }, ces deux chiffres pourraient s’échanger, et la grille aurait deux solutions. L’une de ces dernières vaut donc { $digit }, ce qui l’exclut de toute case qui voit les deux.
sudoku_why_bug = Toutes les cases vides ont deux candidats, sauf { $cell }. Sans son { $digit }, chaque chiffre aurait exactement deux places par ligne, colonne et bloc, et une telle grille n’a jamais de solution unique.
sudoku_why_colouring = Chaque trait relie les deux seules places du { $digit } dans une ligne, une colonne ou un bloc. Colorie-les en alternance : une couleur ne porte que des { $digit }, l’autre aucun. { $ending }
sudoku_colour_sees_itself = Or { $cell } voit une case de sa propre couleur : cette couleur est donc la fausse.
sudoku_cell_sees_both_colours = Une case qui voit les deux couleurs perd ce chiffre dans les deux cas.
sudoku_why_almost_locked =
    Deux groupes ont chacun un chiffre de plus que de cases : { $a_cells } ({ $a_digits }) d’une part, { $b_cells } ({ $b_digits }) d’autre part. { $links ->
        [1] Leurs { $restricted } se voient tous : un des groupes se passe donc du { $restricted } et a besoin de tous ses autres chiffres. On trouve ainsi { $targets } dans l’un ou l’autre groupe.
       *[other] Ils ne peuvent pas avoir tous les deux { $restricted } : chacun prend donc l’un de ces chiffres, et a besoin de tous ses autres chiffres.
    }
sudoku_why_wxyz_wing = Les quatre cases { $cells } ne peuvent contenir que le { $digit } et les chiffres { $others }. Ces trois derniers y vont au plus une fois chacun, car leurs places se voient. Une des cases vaut donc { $digit }, ce qui l’exclut de toute case qui voit tous leurs { $digit }.
sudoku_why_sue_de_coq = Prends { $core }, avec { $line_cells } dans { $line } et { $block_cells } dans { $block }. Ces cases ont juste assez de chiffres pour se remplir, donc tous servent : { $line_digits } dans { $line }, et { $block_digits } dans { $block }.
sudoku_why_medusa_trap = Chaque trait relie deux candidats dont un seul est vrai. Colorie-les en alternance : une couleur est entièrement vraie, l’autre entièrement fausse. Un candidat en conflit avec les deux couleurs est exclu dans les deux cas.
sudoku_why_medusa_clash = Chaque trait relie deux candidats dont un seul est vrai. Colorie-les en alternance : une couleur est entièrement vraie, l’autre entièrement fausse. Le { $digit } en { $cell } est en conflit avec sa propre couleur : c’est donc elle la fausse.
sudoku_why_medusa_empties = Chaque trait relie deux candidats dont un seul est vrai. Colorie-les en alternance : une couleur est entièrement vraie, l’autre entièrement fausse. L’une d’elles ne laisserait rien à { $cell } : c’est donc elle la fausse.

sudoku_claim_is = { $cells } vaut { $digit }
sudoku_claim_is_not = { $cells } ne vaut pas { $digit }
sudoku_claims_continue = ainsi de suite le long des liens
sudoku_why_chain = La chaîne prouve que { $first }, ou bien que { $last }. Tout ce qui contredit les deux est faux.
sudoku_why_loop = La chaîne se referme en boucle : un bout de chaque lien en pointillé est donc vrai. Tout ce qui contredit les deux bouts d’un tel lien est faux.
sudoku_why_loop_through_sets = La chaîne se referme en boucle : un bout de chaque lien en pointillé est donc vrai, et chaque ensemble traversé a besoin de tous ses autres chiffres.
sudoku_why_remote_pair = Le long de cette suite de cases, { $pair } alternent. { $ends } en contiennent donc un chacune, et une case qui voit les deux ne peut recevoir ni l’un ni l’autre.
sudoku_why_death_blossom = Quel que soit le chiffre de { $stem }, il verrouille un des ensembles marqués, qui contient alors le { $digit }. Aucune case qui voit tous leurs { $digit } ne peut valoir { $digit }.
sudoku_why_contradiction =
    { $count ->
        [0] Partons de l’hypothèse : { $supposed }.
       *[other] Partons de l’hypothèse : { $supposed }. Alors { $claims }.
    } Au bout du compte, { $cell } doit valoir { $digit } et ne le peut pas : l’hypothèse était donc fausse.
sudoku_why_convergence = Forcément, { $options }. Suis les liens à partir de chaque cas : à chaque fois, { $goal }.

sudoku_chain_pair = Si { $cell } ne vaut pas { $digit }, elle vaut { $other }, son seul autre candidat.
sudoku_chain_places =
    { $count ->
        [one] Si { $from } ne vaut pas { $digit }
       *[other] Si le { $digit } n’est pas en { $from }
    }, alors { $to } vaut { $digit } : il n’a pas d’autre place dans { $house }.
sudoku_chain_set = Si le { $digit } n’est pas en { $from }, alors { $set } doivent contenir { $rest }, donc { $to } vaut { $other }.
sudoku_chain_cell = Si { $cell } vaut { $digit }, elle ne vaut pas { $other }.
sudoku_chain_sight =
    Si { $from } vaut { $digit }, alors { $count ->
        [one] { $to } ne vaut pas { $digit }
       *[other] le { $digit } n’est pas en { $to }
    }.

sudoku_then_put = Place le { $digit } en { $cell }.
sudoku_then_erase = Efface le { $digit } en { $cell }.
sudoku_then_remove = Élimine { $removals }.
sudoku_then_remove_and_put = Élimine { $removals }. Il ne reste qu’une place pour le { $digit } : mets-le en { $cell }.
sudoku_removal = { $digits } en { $cells }
sudoku_removals = { $earlier } ; { $removal }
