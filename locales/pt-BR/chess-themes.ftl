chess_theme_name =
    { $tag ->
        [mateIn1] Mate em 1
        [mateIn2] Mate em 2
        [mateIn3] Mate em 3
        [mateIn4] Mate em 4
        [mateIn5] Mate em 5 ou mais
        [backRankMate] Mate do corredor
        [smotheredMate] Mate sufocado
        [anastasiaMate] Mate de Anastásia
        [hookMate] Mate do gancho
        [arabianMate] Mate árabe
        [bodenMate] Mate de Boden
        [doubleBishopMate] Mate de dois bispos
        [dovetailMate] Mate da andorinha
        [fork] Garfo
        [pin] Cravada
        [skewer] Espeto
        [discoveredAttack] Ataque descoberto
        [doubleCheck] Xeque duplo
        [sacrifice] Sacrifício
        [deflection] Desvio
        [attraction] Atração
        [clearance] Liberação
        [interference] Interferência
        [intermezzo] Lance intermediário
        [capturingDefender] Captura do defensor
        [xRayAttack] Raio X
        [zugzwang] Zugzwang
        [hangingPiece] Peça pendurada
        [trappedPiece] Peça presa
        [promotion] Promoção
        [quietMove] Lance silencioso
        [defensiveMove] Lance defensivo
        [advancedPawn] Peão avançado
        [enPassant] En passant
        [attackingF2F7] Ataque a f2 ou f7
        [exposedKing] Rei exposto
        [kingsideAttack] Ataque na ala do rei
        [queensideAttack] Ataque na ala da dama
        [opening] Abertura
        [middlegame] Meio-jogo
        [endgame] Final
        [pawnEndgame] Final de peões
        [knightEndgame] Final de cavalos
        [bishopEndgame] Final de bispos
        [rookEndgame] Final de torres
        [queenEndgame] Final de damas
        [queenRookEndgame] Dama e torres
       *[other] { $tag }
    }
chess_theme_description =
    { $tag ->
        [mateIn1] Um lance dá xeque-mate.
        [mateIn2] Force o mate em dois lances, contra qualquer defesa.
        [mateIn3] Force o mate em três lances, contra qualquer defesa.
        [mateIn4] Force o mate em quatro lances, contra qualquer defesa.
        [mateIn5] Siga uma longa linha forçada até o mate.
        [backRankMate] O rei leva mate na primeira fileira, preso pelas próprias peças.
        [smotheredMate] Um cavalo dá mate no rei cercado pelas próprias peças.
        [anastasiaMate] Torre ou dama dá mate pela borda, enquanto um cavalo tira as casas do rei.
        [hookMate] A torre dá mate junto ao rei, apoiada por um cavalo que um peão defende.
        [arabianMate] Torre e cavalo dão mate no rei no canto.
        [bodenMate] Dois bispos dão mate em diagonais cruzadas.
        [doubleBishopMate] Dois bispos dão mate em diagonais vizinhas.
        [dovetailMate] A dama dá mate na diagonal do rei, e as peças dele tapam as duas saídas.
        [fork] Uma peça ataca duas ao mesmo tempo, e só uma se salva.
        [pin] Uma peça não pode sair sem expor outra mais valiosa atrás dela.
        [skewer] Uma peça valiosa precisa sair da frente, e a de trás cai.
        [discoveredAttack] Uma peça sai do caminho e revela o ataque de outra.
        [doubleCheck] Duas peças dão xeque ao mesmo tempo, e o rei tem de se mover.
        [sacrifice] Entregue material agora para ganhar mais ou dar mate.
        [deflection] Afaste um defensor daquilo que ele protege.
        [attraction] Ofereça algo para atrair uma peça a uma casa onde ela leve o golpe.
        [clearance] Tire uma peça do caminho com ameaça, para outra passar.
        [interference] Corte a linha entre um defensor e o que ele protege.
        [intermezzo] Antes de recapturar, faça uma ameaça que exija resposta.
        [capturingDefender] Capture primeiro o defensor e depois o que ele protegia.
        [xRayAttack] Uma peça age através de uma inimiga na mesma linha.
        [zugzwang] O adversário ficaria bem se pudesse passar a vez, mas tem de jogar.
        [hangingPiece] Uma peça está mal defendida e pode ser capturada.
        [trappedPiece] Uma peça atacada não tem casa segura para onde ir.
        [promotion] Leve um peão à última fileira e escolha o que ele vira.
        [quietMove] Sem xeque nem captura, mas com uma ameaça sem defesa.
        [defensiveMove] Ache o único lance calmo que mantém a partida ou a vantagem.
        [advancedPawn] Um peão perto da promoção decide a partida.
        [enPassant] Um peão captura outro que acabou de passar por ele.
        [attackingF2F7] Ataque a casa fraca junto ao rei que não rocou.
        [exposedKing] Cace um rei que perdeu a proteção dos peões.
        [kingsideAttack] Abra caminho até o rei que fez o roque pequeno.
        [queensideAttack] Abra caminho até o rei que fez o roque grande.
        [opening] Puna um erro nos primeiros lances da partida.
        [middlegame] Ache o golpe com o tabuleiro ainda cheio.
        [endgame] Com poucas peças, um lance exato decide a partida.
        [pawnEndgame] Só restam reis e peões.
        [knightEndgame] Só restam cavalos e peões.
        [bishopEndgame] Só restam bispos e peões.
        [rookEndgame] Só restam torres e peões.
        [queenEndgame] Só restam damas e peões.
        [queenRookEndgame] Restam uma dama, torres e peões.
       *[other] { "" }
    }
