10 REM Every order of some letters
20 REM Press F8, then T
30 n%=3:DIM a$(n%)
40 FOR i%=1 TO n%:READ a$(i%):NEXT
50 PROCorder(1,"")
60 END
70 DEF PROCorder(k%,done$):LOCAL i%
80 IF k%>n% THEN PRINT done$:ENDPROC
90 FOR i%=k% TO n%
100 PROCswap
110 PROCorder(k%+1,done$+a$(k%))
120 PROCswap
130 NEXT:ENDPROC
140 DEF PROCswap:LOCAL t$
150 t$=a$(k%):a$(k%)=a$(i%):a$(i%)=t$
160 ENDPROC
170 DATA A,B,C,D,E,F
