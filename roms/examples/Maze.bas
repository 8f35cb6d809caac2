10 REM A maze, by backtracking
20 REM Press F8, then Home, Z and C
30 DIM m$(9):done%=FALSE
40 FOR y%=1 TO 9:READ m$(y%):NEXT
50 PROCwalk(2,2)
60 FOR y%=1 TO 9:PRINT m$(y%):NEXT
70 END
80 DEF PROCwalk(x%,y%):LOCAL c$
90 c$=MID$(m$(y%),x%,1)
100 IF c$="E" THEN done%=TRUE
110 IF done% OR c$<>" " THEN ENDPROC
120 PROCmark("*")
130 PROCwalk(x%+1,y%)
140 PROCwalk(x%,y%+1)
150 PROCwalk(x%-1,y%)
160 PROCwalk(x%,y%-1)
170 IF NOT done% THEN PROCmark(" ")
180 ENDPROC
190 DEF PROCmark(c$)
200 m$(y%)=LEFT$(m$(y%),x%-1)+c$+MID$(m$(y%),x%+1)
210 ENDPROC
220 DATA "#################"
230 DATA "#       #       #"
240 DATA "# ### ### ##### #"
250 DATA "# #   #   #   # #"
260 DATA "# # ### ### # # #"
270 DATA "# #   #     # # #"
280 DATA "# ##### ##### ###"
290 DATA "#       #      E#"
300 DATA "#################"
