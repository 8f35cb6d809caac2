10 REM Queens, by backtracking
20 REM Try 4, 3 and 8 in line 30.
30 size%=6:DIM col%(size%):found%=0
40 PROCrow(1)
50 PRINT ;found%;" solutions":END
60 DEF PROCrow(y%):LOCAL x%
70 IF y%>size% THEN PROCshow:ENDPROC
80 x%=x%+1:col%(y%)=x%
90 IF FNsafe(y%-1) PROCrow(y%+1)
100 IF x%<size% THEN 80
110 ENDPROC
120 DEF FNsafe(r%):IF r%=0 THEN =TRUE
130 gap%=ABS(col%(r%)-x%)
140 IF gap%=0 OR gap%=y%-r% THEN =0
150 =FNsafe(r%-1)
160 DEF PROCshow:found%=found%+1
170 FOR i%=1 TO size%
180 PRINT STRING$(col%(i%)-1,". ");"Q";STRING$(size%-col%(i%)," .")
190 NEXT:PRINT:ENDPROC
