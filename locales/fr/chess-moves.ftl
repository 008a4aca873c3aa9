chess_piece_letters = R D T F C

chess_spoken_move = { $piece } { $to }
chess_spoken_capture = { $piece } prend { $to }
chess_spoken_piece_from = { $role } { $from }
chess_spoken_kingside = petit roque
chess_spoken_queenside = grand roque
chess_spoken_check = { $deed }, échec
chess_spoken_mate = { $deed }, échec et mat

chess_default_title = Problème { $name }
chess_default_task = Mat en { $moves }
chess_default_collection = Problèmes importés
chess_default_line = Variante { $name }
