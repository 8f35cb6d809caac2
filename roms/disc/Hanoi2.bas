10 REM Towers of Hanoi, by a loop
20 REM A tower has a bit for a disc.
30 INPUT "How many discs",discs%
40 DIM t%(2):t%(0)=2^discs%-1
50 all%=t%(0):moves%=0:small%=0
60 turn%=1+discs% MOD 2
70 REPEAT
80   a%=small%:small%=(a%+turn%)MOD 3
90   PROCmove(a%,small%)
100   b%=3-a%-small%
110   IF t%(2)<all% PROCother(a%,b%)
120 UNTIL t%(2)=all%:END
130 DEF PROCother(a%,b%)
140 IF FNtop(a%)<FNtop(b%) THEN PROCmove(a%,b%) ELSE PROCmove(b%,a%)
150 ENDPROC
160 DEF FNtop(a%)
170 IF t%(a%) THEN =t%(a%) AND -t%(a%) ELSE =all%+1
180 DEF PROCmove(a%,b%):d%=FNtop(a%)
190 t%(a%)=t%(a%)-d%:t%(b%)=t%(b%)+d%
200 moves%=moves%+1:PRINT ;moves%;". ";CHR$(88+a%);" to ";CHR$(88+b%)
210 ENDPROC
