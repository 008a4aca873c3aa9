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
sudoku_technique_als_xz = ALS-XZ
sudoku_idea_als_xz = An almost locked set is a group of cells in one row, column or box with one digit too many. When two such sets cannot both hold some digit, one of them needs all its others, so any other digit they share is in one of the two.

sudoku_family_uniqueness = Uniqueness
sudoku_technique_unique_rectangle = Unique Rectangle
sudoku_idea_unique_rectangle = Four cells in two rows, two columns and two boxes cannot all end up with the same two digits unless one is a clue: the digits could swap, and there is only one solution. Whatever would force that is false.
sudoku_technique_hidden_rectangle = Hidden Rectangle
sudoku_idea_hidden_rectangle = A unique rectangle buried under other candidates. Start from a corner with only the two digits. If one of them is confined to the rectangle in the far corner's row and column, the far corner cannot take the other.
sudoku_technique_unique_loop = Unique Loop
sudoku_idea_unique_loop = A unique rectangle with six or more cells. They form a ring that meets each of its rows, columns and boxes twice.
sudoku_technique_bug_plus_one = BUG+1
sudoku_idea_bug_plus_one = When every empty cell has two candidates but one, which has three, look for the digit that appears three times in its row, column and box. Without that digit the puzzle could not have a single solution.

sudoku_family_chains = Chains
sudoku_technique_x_chain = X-Chain
sudoku_idea_x_chain = A solid link says that if one end is false, the other is true. A dashed link says that if one end is true, the other is false. Take them by turns on one digit, starting and ending solid, and one end of the chain must be true.
sudoku_technique_xy_chain = XY-Chain
sudoku_idea_xy_chain = A chain through cells with two candidates each. If the first cell is not a certain digit, each cell forces the next, until the last takes that digit.
sudoku_technique_aic = Alternating Inference Chain
sudoku_idea_aic = A chain that mixes both kinds of solid link: two candidates in a cell, and two places in a row, column or box. One of its ends is true, so whatever clashes with both is false.
sudoku_technique_grouped_aic = Grouped Chain
sudoku_idea_grouped_aic = A chain in which the two or three cells that a line shares with a box count as one: the digit is somewhere among them, or in none.

sudoku_family_last_resorts = Last resorts
sudoku_technique_nishio = Nishio
sudoku_idea_nishio = Try a digit in a cell, and follow that digit alone. If it runs out of room somewhere, the try was wrong. Only imported puzzles need the last resorts.
sudoku_technique_forcing_chain = Forcing Chain
sudoku_idea_forcing_chain = Follow a chain from every candidate of a cell, or from every place for a digit. If they all agree on something, it is true.
sudoku_technique_forcing_net = Forcing Net
sudoku_idea_forcing_net = Suppose a candidate true or false, and let the consequences combine. If they contradict each other, the opposite holds.
