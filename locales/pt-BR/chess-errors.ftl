chess_fen_missing = falta a posição (FEN)
chess_fen_bad_board = a posição não é um FEN válido: as peças devem preencher oito fileiras de oito casas
chess_fen_bad_turn = a posição não é um FEN válido: o lado que joga deve ser w ou b
chess_fen_bad_castling = a posição não é um FEN válido: os direitos de roque estão ilegíveis
chess_fen_bad_en_passant = a posição não é um FEN válido: a casa de en passant está ilegível
chess_fen_empty_board = a posição é impossível: o tabuleiro está vazio
chess_fen_missing_king = a posição é impossível: falta um rei
chess_fen_too_many_kings = a posição é impossível: um lado tem dois reis
chess_fen_too_many_queens = a posição é impossível: um lado tem mais de { $limit } damas
chess_fen_pawn_on_back_rank = a posição é impossível: há um peão na primeira ou na última fileira
chess_fen_opposite_check = a posição é impossível: o lado que não tem a vez está em xeque
chess_fen_not_standard = a posição é impossível: não é xadrez tradicional

chess_move_unreadable = não é um lance em notação de xadrez
chess_move_illegal = não é um lance legal nessa posição
chess_move_ambiguous = pode ser jogado por mais de uma peça
chess_move_no_promotion_piece = não diz a que peça o peão é promovido

chess_line_solution = a solução
    .in = na solução
chess_line_variant = a variante “{ $id }”
    .in = na variante “{ $id }”

chess_puzzle_no_id = não tem id
chess_puzzle_long_title = o título tem mais de { $limit } caracteres
chess_puzzle_too_many_tags = tem mais de { $limit } tags
chess_puzzle_too_many_variants = tem mais de { $limit } variantes
chess_puzzle_empty_line = { $line } não tem lances
chess_puzzle_long_line = { $line } tem mais de { $limit } lances
chess_puzzle_bad_move = { FORM($line, "in") }, o lance { $number }, “{ $text }”, { $fault }
chess_puzzle_repeats_solution = a variante “{ $id }” é igual à solução
chess_puzzle_repeated_variant = duas variantes têm o id “{ $id }”
