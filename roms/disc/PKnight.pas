{ PKnight: the knight's tour.
  A reconstruction, after Rob
  Anderson's article of June 1988.
  For the BBC's ISO Pascal, first add
  the option $C3000,+F in braces. }

PROGRAM pknight(output);

CONST
  wide = 5; high = 5;
  startx = 1; starty = 1;
  { Steps between reports }
  interval = 1000;

VAR
  board: ARRAY [1..wide, 1..high]
    OF integer;
  px, py: ARRAY [1..144] OF integer;
  dx, dy: ARRAY [1..8] OF integer;
  steps, x, y, n: integer;

PROCEDURE showboard;
VAR x, y: integer;
BEGIN
  FOR y := 1 TO high DO BEGIN
    FOR x := 1 TO wide DO
      IF board[x, y] = 0
      THEN write('  .')
      ELSE write(board[x, y]:3);
    writeln
  END;
  writeln
END;

{ A step is a move made or erased. }
PROCEDURE step;
BEGIN
  steps := steps + 1;
  IF steps MOD interval = 0 THEN BEGIN
    writeln('After ', steps:1,
      ' steps:');
    showboard
  END
END;

FUNCTION legal(x, y: integer): boolean;
BEGIN
  IF (x < 1) OR (x > wide) OR
     (y < 1) OR (y > high)
  THEN legal := false
  ELSE legal := board[x, y] = 0
END;

FUNCTION trynextmove(n: integer):
  boolean;
VAR leap, x, y: integer;
  done: boolean;
BEGIN
  leap := 0; done := false;
  REPEAT
    leap := leap + 1;
    x := px[n - 1] + dx[leap];
    y := py[n - 1] + dy[leap];
    IF legal(x, y) THEN BEGIN
      board[x, y] := n;
      px[n] := x; py[n] := y; step;
      done := n = wide * high;
      IF NOT done THEN
        done := trynextmove(n + 1);
      IF NOT done THEN BEGIN
        board[x, y] := 0; step
      END
    END
  UNTIL done OR (leap = 8);
  trynextmove := done
END;

PROCEDURE setleap(n, x, y: integer);
BEGIN
  dx[n] := x; dy[n] := y
END;

BEGIN
  setleap(1, -1, 2); setleap(2, -2, 1);
  setleap(3, -2,-1); setleap(4, -1,-2);
  setleap(5,  1,-2); setleap(6,  2,-1);
  setleap(7,  2, 1); setleap(8,  1, 2);
  FOR x := 1 TO wide DO
    FOR y := 1 TO high DO
      board[x, y] := 0;
  board[startx, starty] := 1;
  px[1] := startx; py[1] := starty;
  steps := 0;
  writeln('Knight''s tour');
  showboard;
  IF trynextmove(2) THEN BEGIN
    writeln('A tour:');
    showboard;
    FOR n := 1 TO wide * high DO BEGIN
      write(px[n]:3, ',', py[n]:1);
      IF (n MOD wide) = 0 THEN writeln
    END
  END
  ELSE writeln('There is no tour.')
END.
