{ P/SOL: peg solitaire.
  A reconstruction, after Rob
  Anderson's article of June 1988.
  For the BBC's ISO Pascal, first add
  the option $C3000,+F in braces. }

PROGRAM psol(output);

CONST
  jumps = 31;
  { Steps between reports }
  interval = 2000000;

VAR
  { True is a hole, and false a peg. }
  board: ARRAY [1..7, 1..7] OF boolean;
  px, py, pd: ARRAY [1..jumps]
    OF integer;
  dx, dy: ARRAY [1..4] OF integer;
  steps, x, y, n: integer;

{ Is it on the cross? }
FUNCTION legalpos(x, y: integer):
  boolean;
BEGIN
  legalpos :=
    (x >= 1) AND (x <= 7) AND
    (y >= 1) AND (y <= 7) AND
    ((abs(x - 4) < 2) OR
     (abs(y - 4) < 2))
END;

PROCEDURE showboard;
VAR x, y: integer;
BEGIN
  FOR y := 1 TO 7 DO BEGIN
    FOR x := 1 TO 7 DO
      IF legalpos(x, y)
      THEN write(1 - ord(board[x,y]):2)
      ELSE IF x < 4 THEN write('  ');
    writeln
  END;
  writeln
END;

{ Makes a jump or takes it back. }
PROCEDURE flip(x, y, d: integer);
VAR i: integer;
BEGIN
  FOR i := 0 TO 2 DO
    board[x+i*dx[d], y+i*dy[d]] :=
      NOT
      board[x+i*dx[d], y+i*dy[d]];
  steps := steps + 1;
  IF steps MOD interval = 0 THEN BEGIN
    writeln('After ', steps:1,
      ' steps:');
    showboard
  END
END;

FUNCTION canjump(x, y, d: integer):
  boolean;
BEGIN
  IF legalpos(x + 2*dx[d], y + 2*dy[d])
  THEN canjump :=
    NOT board[x + dx[d], y + dy[d]] AND
    board[x + 2*dx[d], y + 2*dy[d]]
  ELSE canjump := false
END;

FUNCTION trymove(n: integer): boolean;
VAR x, y, d: integer;
  done: boolean;
BEGIN
  done := false;
  IF n > jumps
  THEN done := NOT board[4, 4]
  ELSE FOR x := 1 TO 7 DO
    FOR y := 1 TO 7 DO
      IF NOT board[x, y] THEN
        FOR d := 1 TO 4 DO
          IF NOT done THEN
          IF canjump(x,y,d) THEN BEGIN
            px[n] := x; py[n] := y;
            pd[n] := d; flip(x, y, d);
            done := trymove(n + 1);
            IF NOT done THEN
              flip(x, y, d)
          END;
  trymove := done
END;

BEGIN
  { Left, right, up, down. Put up and
    down first, and time it again. }
  dx[1] := -1; dy[1] := 0;
  dx[2] := 1;  dy[2] := 0;
  dx[3] := 0;  dy[3] := -1;
  dx[4] := 0;  dy[4] := 1;
  FOR x := 1 TO 7 DO
    FOR y := 1 TO 7 DO
      board[x,y] := NOT legalpos(x, y);
  board[4, 4] := true;
  steps := 0;
  writeln('Peg solitaire');
  showboard;
  IF trymove(1) THEN BEGIN
    writeln('Solved:');
    showboard;
    FOR n := 1 TO jumps DO BEGIN
      write('Jump ', px[n]:1, ',',
        py[n]:1, ' over ',
        px[n] + dx[pd[n]]:1, ',',
        py[n] + dy[pd[n]]:1, '.');
      IF (n MOD 2 = 0) OR (n = jumps)
      THEN writeln ELSE write(' ')
    END
  END
  ELSE writeln('No solution.')
END.
