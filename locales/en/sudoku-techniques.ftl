### Sudoku: the name of each technique, and the idea behind it.

sudoku_family_singles = Singles
sudoku_technique_full_house = Full House
sudoku_idea_full_house = Each row, column and box holds every digit once. When it has one empty cell left, that cell takes the missing digit.
sudoku_technique_hidden_single = Hidden Single
sudoku_idea_hidden_single = Pick a digit and a box, row or column. Cross out the cells that already see that digit. If one cell is left, the digit goes there.
sudoku_technique_naked_single = Naked Single
sudoku_idea_naked_single = Pick a cell, and cross out every digit in its row, column and box. If one digit is left, it goes there.

sudoku_family_intersections = Intersections
sudoku_technique_pointing = Pointing
sudoku_idea_pointing = When all the places for a digit in a box lie in one row or column, the box supplies that line's digit. It can go from the rest of the line.
sudoku_technique_claiming = Claiming
sudoku_idea_claiming = When all the places for a digit in a row or column lie in one box, the line supplies that box's digit. It can go from the rest of the box.

sudoku_family_subsets = Subsets
sudoku_technique_naked_pair = Naked Pair
sudoku_idea_naked_pair = Two cells of a row, column or box that have the same two candidates will use up both. No other cell there can take either.
sudoku_technique_hidden_pair = Hidden Pair
sudoku_idea_hidden_pair = Two digits that fit only in the same two cells of a row, column or box will fill both. Any other candidates in those cells can go.
sudoku_technique_naked_triple = Naked Triple
sudoku_idea_naked_triple = Three cells of a row, column or box that have only three candidates between them will use up all three. A cell need not have every one.
sudoku_technique_hidden_triple = Hidden Triple
sudoku_idea_hidden_triple = Three digits that fit only in the same three cells of a row, column or box will fill them. Any other candidates in those cells can go.
sudoku_technique_naked_quad = Naked Quad
sudoku_idea_naked_quad = Four cells of a row, column or box that have only four candidates between them will use up all four.
sudoku_technique_hidden_quad = Hidden Quad
sudoku_idea_hidden_quad = Four digits that fit only in the same four cells of a row, column or box will fill them. It is rare, and only worth seeking where all nine cells are empty.

sudoku_family_fish = Fish
sudoku_technique_x_wing = X-Wing
sudoku_idea_x_wing = When a digit's places in two rows lie in the same two columns, those rows supply both columns. It can go from the rest of the columns. Rows and columns can swap roles.
sudoku_technique_swordfish = Swordfish
sudoku_idea_swordfish = An X-Wing grown to three: a digit's places in three rows lie in just three columns. A row need not use all three.
sudoku_technique_jellyfish = Jellyfish
sudoku_idea_jellyfish = The same again with four rows and four columns.
sudoku_technique_finned_x_wing = Finned X-Wing
sudoku_idea_finned_x_wing = An X-Wing spoiled by a spare place or two in one box, called the fin. Either the fin is true or the X-Wing is, so remove only what both would remove.
sudoku_technique_finned_swordfish = Finned Swordfish
sudoku_idea_finned_swordfish = A Swordfish with a fin. Remove only what both the fin and the Swordfish would remove.
sudoku_technique_finned_jellyfish = Finned Jellyfish
sudoku_idea_finned_jellyfish = A Jellyfish with a fin. Remove only what both the fin and the Jellyfish would remove.
sudoku_technique_franken_fish = Franken Fish
sudoku_idea_franken_fish = A fish in which boxes stand in for some of the lines. When a digit's places in some rows and boxes all lie in as many columns and boxes, the first group supplies the second. It can have a fin, like any fish.

sudoku_family_one_digit = One digit
sudoku_technique_skyscraper = Skyscraper
sudoku_idea_skyscraper = Two parallel lines each have two places for a digit, and one end of each is level. Those ends cannot both be true, so one of the other two is.
sudoku_technique_two_string_kite = Two-String Kite
sudoku_idea_two_string_kite = A row and a column each have two places for a digit, and one end of each lies in the same box. Those ends cannot both be true, so one of the other two is.
sudoku_technique_empty_rectangle = Empty Rectangle
sudoku_idea_empty_rectangle = A digit's places in a box all lie on one row and one column. Shut one of those arms and the digit must be on the other, so the box passes a chain round a corner.
sudoku_technique_colouring = Colouring
sudoku_idea_colouring = Wherever a digit has just two places in a row, column or box, give them opposite colours, and carry on from each. One colour is true throughout. A colour that sees itself is false, and so is a candidate that sees both.

sudoku_family_wings = Wings
sudoku_technique_xy_wing = XY-Wing
sudoku_idea_xy_wing = A pivot cell with two candidates sees two wings with two each. Whichever digit the pivot takes, one wing is forced to the digit that the wings share.
sudoku_technique_xyz_wing = XYZ-Wing
sudoku_idea_xyz_wing = An XY-Wing whose pivot also has the wings' shared digit. One of the three cells holds it, so it can go only from cells that see all three.
sudoku_technique_w_wing = W-Wing
sudoku_idea_w_wing = Two cells have the same two candidates. If both taking one digit would leave it no place in some row, column or box, then one of them takes the other digit.
sudoku_technique_wxyz_wing = WXYZ-Wing
sudoku_idea_wxyz_wing = Four cells have four candidates between them, and three of those digits can each be used only once, because their places see each other. The fourth digit must be used, so it can go from any cell that sees all its places.

sudoku_family_uniqueness = Uniqueness
sudoku_technique_unique_rectangle = Unique Rectangle
sudoku_idea_unique_rectangle = Four cells in two rows, two columns and two boxes cannot all end up with the same two digits unless one is a clue: the digits could swap, and there is only one solution. Whatever would force that is false.
sudoku_technique_rectangle_six = Unique Rectangle Type 6
sudoku_idea_rectangle_six = Two opposite corners of a rectangle have only the same two digits, and one of those digits makes an X-Wing on the four. In either other corner, that digit would force the deadly pattern.
sudoku_technique_hidden_rectangle = Hidden Rectangle
sudoku_idea_hidden_rectangle = A unique rectangle buried under other candidates. Start from a corner with only the two digits. If one of them is confined to the rectangle in the far corner's row and column, the far corner cannot take the other.
sudoku_technique_avoidable_rectangle = Avoidable Rectangle
sudoku_idea_avoidable_rectangle = A unique rectangle that is partly filled in. Digits that you placed could swap as freely as candidates, so as long as no corner is a clue, the open corners must not complete the pattern.
sudoku_technique_unique_loop = Unique Loop
sudoku_idea_unique_loop = A unique rectangle with six or more cells. They form a ring that meets each of its rows, columns and boxes twice.
sudoku_technique_bug_plus_one = BUG+1
sudoku_idea_bug_plus_one = When every empty cell has two candidates but one, which has three, look for the digit that appears three times in its row, column and box. Without that digit the puzzle could not have a single solution.

sudoku_family_chains = Chains
sudoku_technique_remote_pair = Remote Pair
sudoku_idea_remote_pair = Cells with the same two candidates, each seeing the next, take the two digits by turns. In a run of four, six or any larger even number, the ends differ, so a cell that sees both ends can take neither digit.
sudoku_technique_x_chain = X-Chain
sudoku_idea_x_chain = A solid link says that if one end is false, the other is true. A dashed link says that if one end is true, the other is false. Take them by turns on one digit, starting and ending solid, and one end of the chain must be true.
sudoku_technique_xy_chain = XY-Chain
sudoku_idea_xy_chain = A chain through cells with two candidates each. If the first cell is not a certain digit, each cell forces the next, until the last takes that digit.
sudoku_technique_medusa = 3D Medusa
sudoku_idea_medusa = Colouring across digits. Give opposite colours to the only two places for a digit, and also to the only two candidates of a cell. A colour that clashes with itself or empties a cell is false, and so is a candidate that clashes with both.
sudoku_technique_aic = Alternating Inference Chain
sudoku_idea_aic = A chain that mixes both kinds of solid link: two candidates in a cell, and two places in a row, column or box. One of its ends is true, so whatever clashes with both is false.
sudoku_technique_grouped_aic = Grouped Chain
sudoku_idea_grouped_aic = A chain in which the two or three cells that a line shares with a box count as one: the digit is somewhere among them, or in none.

sudoku_family_almost_locked = Almost locked sets
sudoku_technique_als_xz = ALS-XZ
sudoku_idea_als_xz = An almost locked set is a group of cells in one row, column or box with one digit too many. When two such sets cannot both hold some digit, one of them needs all its others, so any other digit they share is in one of the two.
sudoku_technique_sue_de_coq = Sue de Coq
sudoku_idea_sue_de_coq = Two or three cells where a box meets a line have at least two digits too many. Cells elsewhere in the line use up some of those, and cells elsewhere in the box use up the others. Every digit is then needed, and can go from the rest of its line or box.
sudoku_technique_als_xy_wing = ALS-XY-Wing
sudoku_idea_als_xy_wing = An XY-Wing of almost locked sets. The middle set must hold one of two digits, and each of those locks one of the outer sets. A digit that the outer sets share is in one of them.
sudoku_technique_als_chain = ALS Chain
sudoku_idea_als_chain = An XY-Chain of four or more almost locked sets. A set that loses one digit needs all its others, and so takes a digit from the next. A digit that the first and last share is in one of them.
sudoku_technique_death_blossom = Death Blossom
sudoku_idea_death_blossom = Each candidate of one cell, the stem, would lock an almost locked set, its petal. One petal is locked whatever the stem holds, so a digit that all the petals share is in one of them.
sudoku_technique_als_aic = Chain Through Sets
sudoku_idea_als_aic = An alternating chain with one more kind of solid link: if an almost locked set lacks one of its digits, it holds each of the others. Cells, groups and sets can all take part.

sudoku_family_last_resorts = Last resorts
sudoku_technique_nishio = Nishio
sudoku_idea_nishio = Try a digit in a cell, and follow that digit alone. If it runs out of room somewhere, the try was wrong. No level's own puzzles need the last resorts.
sudoku_technique_forcing_chain = Forcing Chain
sudoku_idea_forcing_chain = Follow a chain from every candidate of a cell, or from every place for a digit. If they all agree on something, it is true.
sudoku_technique_forcing_net = Forcing Net
sudoku_idea_forcing_net = Suppose a candidate true or false, and let the consequences combine. If they contradict each other, the opposite holds.
