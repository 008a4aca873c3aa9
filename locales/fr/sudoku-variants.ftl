sudoku_region = la région { $number }
    .of = de la région { $number }
sudoku_diagonal_falling = la diagonale descendante
    .of = de la diagonale descendante
sudoku_diagonal_rising = la diagonale montante
    .of = de la diagonale montante
sudoku_extra_region = la région grisée en { $cell }
    .of = de la région grisée en { $cell }
sudoku_houses =
    { $kind ->
       *[rows] les lignes
        [columns] les colonnes
        [boxes] les blocs
        [regions] les régions
    } { $numbers }
    .of =
        { $kind ->
           *[rows] des lignes
            [columns] des colonnes
            [boxes] des blocs
            [regions] des régions
        } { $numbers }
sudoku_cage_at = la cage de { $sum } en { $cell }

sudoku_variant_killer = Killer
sudoku_variant_x = Sudoku X
sudoku_variant_jigsaw = Irrégulier
sudoku_variant_other = Variante

sudoku_rule_cage = Les chiffres d’une cage en pointillé sont tous différents, et leur somme est le petit nombre inscrit dans son coin, s’il y en a un.
sudoku_rule_diagonal_falling = La diagonale qui part d’en haut à gauche contient chaque chiffre une fois.
sudoku_rule_diagonal_rising = La diagonale qui part d’en bas à gauche contient chaque chiffre une fois.
sudoku_rule_extra_region = Les chiffres d’une région grisée sont tous différents.
sudoku_rule_thermometer = Les chiffres d’un thermomètre augmentent du réservoir à la pointe.
sudoku_rule_arrow =
    La somme des chiffres d’une flèche est { $circles ->
        [1] le chiffre de son cercle
       *[other] le nombre de son cercle allongé, lu de gauche à droite ou de haut en bas
    }.
sudoku_rule_white_dot =
    { $by ->
        [1] Deux chiffres séparés par un point blanc sont consécutifs.
       *[other] Deux chiffres séparés par un point blanc marqué { $by } diffèrent de { $by }.
    }
sudoku_rule_black_dot =
    { $by ->
        [2] Quand un point noir sépare deux chiffres, l’un est le double de l’autre.
       *[other] Quand un point noir marqué { $by } sépare deux chiffres, l’un vaut { $by } fois l’autre.
    }
sudoku_rule_xv =
    { $sum ->
        [5] Deux chiffres séparés par un V ont pour somme 5.
       *[other] Deux chiffres séparés par un X ont pour somme 10.
    }
sudoku_rule_no_difference =
    { $by ->
        [1] Deux voisins sans point entre eux ne sont jamais consécutifs.
       *[other] Deux voisins sans point entre eux ne diffèrent jamais de { $by }.
    }
sudoku_rule_no_ratio =
    { $by ->
        [2] Sans point entre deux voisins, aucun n’est le double de l’autre.
       *[other] Sans point entre deux voisins, aucun ne vaut { $by } fois l’autre.
    }
sudoku_rule_no_sum = Deux voisins sans X ni V entre eux n’ont jamais pour somme { $sum }.
sudoku_rule_anti_knight = Deux cases à un saut de cavalier l’une de l’autre ont des chiffres différents.
sudoku_rule_anti_king = Deux cases qui se touchent par un coin ont des chiffres différents.
sudoku_rule_odd = Une case à cercle gris contient un chiffre impair.
sudoku_rule_even = Une case à carré gris contient un chiffre pair.

sudoku_family_killer = Killer
sudoku_technique_cage_combinations = Combinaisons de cage
sudoku_idea_cage_combinations = Peu de groupes de chiffres différents donnent la somme d’une cage : 4 en deux cases, c’est 1+3, et 23 en trois, 6+8+9. Fais la liste de ceux qui conviennent encore. Un candidat qui ne sert dans aucun s’élimine.
sudoku_technique_cage_digit = Chiffre obligé
sudoku_idea_cage_digit = Si toutes les combinaisons d’une cage ont un même chiffre, elle le contient forcément, et on l’élimine de chaque case qui voit toutes ses places dans la cage. À l’inverse, si une ligne, une colonne ou un bloc n’a de place pour un chiffre que dans une cage, on élimine les combinaisons de cette cage qui ne l’ont pas.
sudoku_technique_cage_clash = Conflit de cages
sudoku_idea_cage_clash = Une combinaison est fausse si elle prend tous les chiffres possibles d’une case voisine, ou si elle ruine toutes les combinaisons d’une cage voisine. À côté d’une cage de 5, soit 1+4 ou 2+3, une cage de 6 sur la même ligne ne peut pas être 2+4.
sudoku_technique_rule_of_45 = Règle des 45
sudoku_idea_rule_of_45 = Chaque ligne, colonne et bloc totalise 45. Additionne les cages qui y tiennent : les cases restantes, dites intérieures, font le complément. Ou additionne les cages qui recouvrent l’unité : les cases qui dépassent, dites extérieures, font l’excédent.
sudoku_technique_innies_and_outies = Intérieures et extérieures
sudoku_idea_innies_and_outies = La règle des 45 sur plusieurs lignes, colonnes ou blocs à la fois : deux totalisent 90, et trois, 135. Cherche une frontière que peu de cages traversent. S’il reste des cases des deux côtés, tu obtiens leur différence.
sudoku_family_other_variants = X, irrégulier et autres variantes
sudoku_technique_leftovers = Loi des restes
sudoku_idea_leftovers = Quelques lignes contiennent les mêmes chiffres qu’autant de régions. Superpose-les : les cases propres aux lignes ont forcément les mêmes chiffres que les cases propres aux régions. Cela vaut aussi pour les colonnes.
sudoku_technique_diagonal = Intersection diagonale
sudoku_idea_diagonal = Une diagonale est une unité : elle croise les blocs comme le fait une ligne. Ses cases voient aussi leur ligne et leur colonne. Une case qui, grâce à une diagonale, voit toutes les places d’un chiffre dans une unité ne peut pas contenir ce chiffre.
sudoku_technique_common_peers = Voisines communes
sudoku_idea_common_peers = Avec des régions irrégulières, des cages ou des coups d’échecs, une case peut voir toutes les places d’un chiffre dans une unité sans être alignée avec elles toutes. Où qu’aille le chiffre dans cette unité, cette case ne peut pas le contenir.
sudoku_technique_direct_rule = Application de la règle
sudoku_idea_direct_rule = Thermomètres, flèches, points et autres excluent des chiffres à eux seuls. Par exemple, le réservoir d’un thermomètre de quatre cases vaut au plus 6. Reviens à la règle chaque fois qu’une de ses cases perd un candidat.

sudoku_why_broken_rule = Le { $digit } en { $cell } est faux, et une règle y est enfreinte. { $rule }
sudoku_why_rule =
    { $rule } { $count ->
        [one] Cela s’applique à { $cells }.
       *[other] Ne garde en { $cells } que les candidats compatibles entre eux.
    }
sudoku_why_cage_last_cell = { $cell } est la dernière case vide de { $cage }, et il manque { $rest } pour atteindre la somme.
sudoku_why_cage_ways = Avec les candidats restants, { $cage } ne peut être que { $ways }. Garde ce qui convient.
sudoku_why_cage_rest = Dans { $cage }, { $cells } doivent totaliser { $rest }, ce qui ne laisse que { $ways }. Garde ce qui convient.
sudoku_why_cage_many_ways = Dans { $cage }, { $cells } doivent totaliser { $rest }. Il reste { $count } combinaisons possibles, mais certains candidats ne servent dans aucune.
sudoku_why_cage_holds =
    Toutes les combinaisons restantes de { $cage } ont un { $digit } : il est donc en { $places }. { $count ->
        [one] Aucune case qui la voit ne peut valoir { $digit }.
       *[other] Aucune case qui les voit toutes ne peut valoir { $digit }.
    }
sudoku_why_cage_supplies = Dans { $house }, toutes les places du { $digit } sont dans { $cage }. Cette cage contient donc le { $digit }, et ses combinaisons sans { $digit } sont exclues.
sudoku_why_cage_clash =
    Si les cases vides de { $cage } valaient { $ways }, { $count ->
        [one] il ne resterait aucun chiffre pour { $cells }
       *[other] { $cells } ne pourraient pas compléter leur propre cage
    }. C’est donc exclu.
sudoku_why_innies =
    Les chiffres { FORM($houses, "of") } totalisent { $total }. Les cages et les chiffres placés y comptent pour { $known }, donc { $count ->
        [one] { $cells } vaut { $rest }.
       *[other] { $cells } totalisent { $rest }.
    }
sudoku_why_outies =
    Les chiffres { FORM($houses, "of") } totalisent { $total }. Les cages et les chiffres qui recouvrent cette zone font { $known }, sans compter les chiffres placés au-dehors. Donc { $count ->
        [one] { $cells }, qui dépasse, vaut { $rest }.
       *[other] { $cells }, qui dépassent, totalisent { $rest }.
    }
sudoku_why_innies_and_outies = Les chiffres { FORM($houses, "of") } totalisent { $total }. Les cages et les chiffres placés font { $known }, sans { $innies } à l’intérieur et avec { $outies } à l’extérieur. Donc { $more } = { $less } + { $rest }.
sudoku_why_leftovers =
    Les chiffres { FORM($lines, "of") } sont ceux { $count ->
        [one] de la région qui en couvre
       *[other] des { $count } régions qui en couvrent
    } la plus grande partie. Ce qui reste à l’intérieur, { $innies }, contient donc les mêmes chiffres que ce qui dépasse, { $outies }.
sudoku_why_diagonal = Le { $digit } { FORM($house, "of") } est en { $places }. Comme une ligne, une diagonale contient chaque chiffre une fois : aucune case qui voit toutes ces places ne peut donc valoir { $digit }.
sudoku_why_common_peers = Le { $digit } { FORM($house, "of") } est en { $places }. Avec les règles de cette grille, d’autres cases voient toutes ces places, et ne peuvent donc pas valoir { $digit }.

sudoku_variant_unknown_rules =
    { $count ->
        [one] Cette grille a une règle que Triptych ne connaît pas : { $names }. Sans elle, ce serait une autre grille.
       *[other] Cette grille a des règles que Triptych ne connaît pas : { $names }. Sans elles, ce serait une autre grille.
    }
sudoku_variant_size = Cette grille fait { $size }×{ $size }. Triptych n’accepte que le 9×9.
sudoku_variant_needs_server = C’est un lien court : sa grille est sur le serveur { $host }, et Triptych fonctionne hors ligne. Utilise le lien long, qui contient « fpuzzles » ou « ?load= », ou le fichier f-puzzles de la grille.
sudoku_variant_drawing_only = Ce lien est au format propre à SudokuPad (scl, ctc ou scf), qui contient un dessin mais pas ses règles. Utilise le lien ou le fichier f-puzzles de la grille.
sudoku_variant_damaged_link = La grille de ce lien est tronquée ou endommagée. Recopie le lien en entier.
sudoku_variant_broken_json = Ce JSON f-puzzles est tronqué ou endommagé, à sa ligne { $line }, colonne { $column }.
sudoku_variant_bad_value = L’entrée { $place } du champ « { $field } » est inutilisable : { $value }
sudoku_variant_bad_grid = Le champ « grid » de cette grille n’a pas neuf lignes de neuf cases.
sudoku_variant_bad_regions = Cette grille n’a pas neuf régions de neuf cases.
sudoku_variant_too_long = Cette grille dépasse la limite de { $kilobytes } Ko de texte.
sudoku_variant_too_many_constraints = Cette grille dépasse la limite de { $limit } contraintes.
sudoku_variant_too_many_decorations = Cette grille dépasse la limite de { $limit } traits et formes dessinés.
sudoku_variant_out_of_effort = Le solveur a atteint sa limite de calcul avant de savoir si cette grille a une solution unique.
sudoku_variant_no_solution = Aucune façon de remplir cette grille ne respecte toutes ses règles.
sudoku_variant_no_solution_as_known = Aucune façon de remplir cette grille ne respecte ses règles telles que Triptych les connaît. Son texte leur donne peut-être un autre sens.
sudoku_variant_several_solutions = Les règles de cette grille laissent plusieurs solutions.
sudoku_variant_several_as_known = Les règles que Triptych connaît laissent plusieurs solutions. La grille semble avoir une autre règle, donnée seulement par son texte ou son dessin.
sudoku_variant_overruled = La solution de l’auteur enfreint les règles de cette grille telles que Triptych les connaît : son texte doit leur donner un autre sens.
