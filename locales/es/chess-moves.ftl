chess_piece_letters = R D T A C

chess_spoken_move = { $piece } { $to }
chess_spoken_capture = { $piece } por { $to }
chess_spoken_piece_from = { $role } { $from }
chess_spoken_kingside = enroque corto
chess_spoken_queenside = enroque largo
chess_spoken_check = { $deed }, jaque
chess_spoken_mate = { $deed }, jaque mate

chess_default_title = Problema { $name }
chess_default_task = Mate en { $moves }
chess_default_collection = Problemas importados
chess_default_line = Línea { $name }
