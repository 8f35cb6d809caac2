10 REM The disc's menu
20 MODE 7:DIM name$(9)
30 FOR i%=1 TO 2:PRINT CHR$132;CHR$157;CHR$131;CHR$141;"  Recursion and backtracking":NEXT
40 PRINT CHR$134;"After Rob Anderson's article of 1988."
50 PRINT CHR$134;"Every program is a reconstruction."'
60 FOR i%=0 TO 9
70   READ name$(i%),about$
80   PRINT CHR$131;i%;CHR$135;name$(i%);TAB(12);CHR$130;about$
90 NEXT
100 PRINT 'CHR$134;"In Pascal:";CHR$135;"*TYPE PKnight   *PKnight"
110 PRINT TAB(12);"*TYPE P/SOL     *P/SOL"
120 PRINT 'CHR$134;"When one has run, LIST it, change it"'CHR$134;"and RUN it again."
130 PRINT 'CHR$131;"Press 0 to 9, or Escape. ";
140 ON ERROR PRINT:END
150 REPEAT i%=GET-48:UNTIL i%>=0 AND i%<10
160 ON ERROR OFF
170 CLS:CHAIN name$(i%)
180 DATA BKnight,The knight's tour
190 DATA Fact,Factorial by recursion
200 DATA Fact2,Factorial by a loop
210 DATA Fib,Fibonacci numbers
220 DATA Hanoi,Hanoi by recursion
230 DATA Hanoi2,Hanoi by a loop
240 DATA Queens,Six queens or more
250 DATA Pegs,A small peg solitaire
260 DATA Tree,A tree of trees
270 DATA Gasket,Sierpinski's gasket
