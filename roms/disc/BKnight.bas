10 REM BKnight: the knight's tour
20 REM After Rob Anderson's article of June 1988.
30 REM A reconstruction, and not his listing.
40 REM The search is at line 1000.
50 REM On a Model B, make mode% 4.
60 mode%=129
70 MODE mode%
80 PROCsetup
90 ON ERROR PROCoops:IF ERR=17 THEN END ELSE IF found% THEN 150 ELSE END
100 found%=FALSE:restart%=FALSE:stepping%=TRUE
110 PROCask:PROCdrawboard
120 PROCmake(1,startx%,starty%)
130 found%=FNtrynextmove(2)
140 IF restart% THEN 100
150 PROCmenu
160 IF key$="R" THEN 100
170 VDU 26,20,12,23,1,1;0;0;0;
180 END
990 :
1000 DEF FNtrynextmove(n%)
1010 LOCAL leap%,x%,y%,done%
1020 IF n%>wide%*high% THEN =TRUE
1030 leap%=leap%+1
1040 x%=px%(n%-1)+dx%(leap%)
1050 y%=py%(n%-1)+dy%(leap%)
1060 IF NOT FNlegal(x%,y%) THEN 1100
1070 PROCwait:PROCmake(n%,x%,y%)
1080 IF NOT restart% THEN done%=FNtrynextmove(n%+1)
1090 IF NOT done% THEN PROCwait:PROCerase(n%)
1100 IF leap%<8 AND NOT done% AND NOT restart% THEN 1030
1110 =done%
1120 REM It loops with GOTO, as BASIC can
1130 REM keep only 10 FORs or 20 REPEATs open.
1140 :
1150 REM The leaps, across and down, in order
1160 DATA -1,2, -2,1, -2,-1, -1,-2
1170 DATA 1,-2, 2,-1, 2,1, 1,2
1180 :
1190 DEF FNlegal(x%,y%)
1200 IF x%<1 OR x%>wide% OR y%<1 OR y%>high% THEN =FALSE
1210 =(board%(x%,y%)=0)
1220 :
1230 DEF PROCmake(n%,x%,y%)
1240 IF restart% THEN ENDPROC
1250 board%(x%,y%)=n%:px%(n%)=x%:py%(n%)=y%
1260 PROCknight(n%)
1270 IF n%>1 THEN PROCnumber(n%-1)
1280 COLOUR 3:PRINT FNmove(n%)
1290 SOUND &11,-8,40+2*n%,1
1300 ENDPROC
1310 :
1320 DEF PROCerase(n%)
1330 IF restart% THEN ENDPROC
1340 board%(px%(n%),py%(n%))=0
1350 PROCsquare(px%(n%-1),py%(n%-1))
1355 PROCknight(n%-1):PROCsquare(px%(n%),py%(n%))
1360 COLOUR bright%:PRINT "Back ";px%(n%-1);",";py%(n%-1)
1370 SOUND &11,-5,2*n%,1
1380 ENDPROC
1390 :
1400 DEF PROCwait
1410 IF restart% THEN ENDPROC
1420 IF stepping% THEN key$=FNkey("SCR") ELSE key$=FNcapital(INKEY(0))
1430 IF key$="S" THEN stepping%=TRUE
1440 IF key$="C" THEN stepping%=FALSE
1450 restart%=(key$="R")
1460 ENDPROC
1990 :
2000 DEF PROCsetup
2010 DIM board%(12,12),px%(144),py%(144),dx%(8),dy%(8)
2020 FOR i%=1 TO 8:READ dx%(i%),dy%(i%):NEXT
2030 VDU 23,224,1,3,7,13,31,63,124,121
2040 VDU 23,225,64,224,248,252,252,254,254,254
2050 VDU 23,226,51,7,15,15,0,31,63,63
2060 VDU 23,227,254,254,252,252,0,252,254,254
2070 dark%=0:bright%=1:found%=FALSE
2080 IF mode%<>4 THEN dark%=1:bright%=2
2090 ENDPROC
2100 :
2110 DEF PROCask
2120 VDU 26,20,23,1,1;0;0;0;
2130 IF dark% THEN VDU 19,1,4;0;
2140 CLS:PROCbar(0,"BKnight: the knight's tour")
2150 PRINT TAB(1,3)"Can a knight visit every square once?"
2160 PRINT TAB(1,5)"Square 1,1 is at the top left."
2170 wide%=FNask(9,"Board width",12)
2180 high%=FNask(11,"Board height",12)
2190 startx%=FNask(13,"Start across",wide%)
2200 starty%=FNask(15,"Start down",high%)
2210 ENDPROC
2220 :
2230 DEF FNask(row%,ask$,most%)
2240 LOCAL n
2250 REPEAT
2260 PRINT TAB(1,row%)SPC(38)TAB(1,row%)ask$;" (1 to ";most%;")";
2270 INPUT n
2280 UNTIL n>=1 AND n<=most%
2290 =INT(n)
2300 :
2310 DEF PROCdrawboard
2320 LOCAL x%,y%
2330 VDU 23,1,0;0;0;0;
2340 CLS:PROCbar(0,"BKnight: "+STR$(wide%)+" by "+STR$(high%))
2350 PROCbar(31,"S step   C continuous   R restart")
2360 size%=96:IF wide%>8 OR high%>8 THEN size%=64
2370 VDU 29,88-size%;888+size%;
2380 FOR x%=1 TO wide%:PROClabel(x%,0.5-24/size%,STR$(x% MOD 10)):NEXT
2390 FOR y%=1 TO high%:PROClabel(0.5-32/size%,y%,STR$(y% MOD 10)):NEXT
2400 FOR y%=1 TO high%:FOR x%=1 TO wide%
2410 board%(x%,y%)=0:IF (x%+y%) AND dark% THEN PROCsquare(x%,y%)
2420 NEXT:NEXT:GCOL 0,3
2430 FOR x%=1 TO wide%+1:MOVE x%*size%,-size%:PLOT 1,0,-high%*size%:NEXT
2440 FOR y%=1 TO high%+1:MOVE size%,-y%*size%:PLOT 1,wide%*size%,0:NEXT
2450 COLOUR bright%:PRINT TAB(30,2)"MOVES"
2460 VDU 28,30,27,39,4,12
2470 ENDPROC
2480 :
2490 DEF PROCsquare(x%,y%)
2500 GCOL 0,(x%+y%) AND dark%
2510 MOVE x%*size%+4,-y%*size%-4:PLOT 0,size%-8,0
2520 PLOT 81,8-size%,8-size%:PLOT 81,size%-8,0
2530 ENDPROC
2540 :
2550 DEF PROCknight(n%)
2560 GCOL 0,bright%
2570 MOVE (px%(n%)+0.5)*size%-32,32-(py%(n%)+0.5)*size%
2580 VDU 5,224,225,10,8,8,226,227,4,23,1,0;0;0;0;
2590 ENDPROC
2600 :
2610 DEF PROCnumber(n%)
2620 PROCsquare(px%(n%),py%(n%))
2630 PROClabel(px%(n%),py%(n%),RIGHT$(STR$(n%),2))
2640 ENDPROC
2650 :
2660 DEF PROClabel(x,y,text$)
2670 GCOL 0,3:MOVE (x+0.5)*size%+4-16*LEN(text$),12-(y+0.5)*size%
2680 VDU 5:PRINT text$;:VDU 4,23,1,0;0;0;0;
2690 ENDPROC
2700 :
2710 DEF PROCbar(row%,text$)
2720 VDU 28,0,row%,39,row%:COLOUR 129:COLOUR 3*dark%
2730 CLS:PRINT " ";text$;
2740 COLOUR 128:COLOUR 3:VDU 28,0,31,39,0
2750 ENDPROC
2990 :
3000 DEF PROCmenu
3010 keys$="RE":IF found% THEN keys$="RPFSE"
3020 IF found% THEN PROCbar(31,"Restart  Printer  File  Screen  Exit") ELSE PROCbar(31,"Restart  Exit")
3030 IF found% THEN PROCsay("A tour! Press R, P, F, S or E.") ELSE PROCsay("There is no tour. Press R or E.")
3040 key$=FNkey(keys$)
3050 IF key$="P" THEN VDU 2:PROCwrite(0):VDU 3:PROCsay("Sent to the printer.")
3060 IF key$="F" THEN PROCfile
3070 IF key$="S" THEN PROCscreen
3080 IF INSTR("RE",key$)=0 THEN 3040
3090 ENDPROC
3100 :
3110 DEF PROCfile
3120 PROCsay("File name"):INPUT name$
3130 file%=OPENIN(name$)
3140 IF file% THEN CLOSE#file%:PROCsay("That name is taken. Press F again."):ENDPROC
3150 file%=OPENOUT(name$):PROCwrite(file%):CLOSE#file%
3160 PROCsay("Saved as "+name$)
3170 ENDPROC
3180 :
3190 DEF PROCwrite(file%)
3200 LOCAL n%
3210 PROCsend("Puzzle: knight --board "+STR$(wide%)+"x"+STR$(high%))
3220 FOR n%=1 TO wide%*high%:PROCsend(FNmove(n%)):NEXT
3230 ENDPROC
3240 :
3250 DEF PROCsend(text$)
3260 LOCAL i%
3270 FOR i%=1 TO LEN(text$)
3280 IF file% THEN BPUT#file%,ASC(MID$(text$,i%)) ELSE VDU 1,ASC(MID$(text$,i%))
3290 NEXT
3300 IF file% THEN BPUT#file%,10 ELSE VDU 1,10,1,13
3310 ENDPROC
3320 :
3330 DEF PROCscreen
3340 LOCAL n%
3350 VDU 28,0,28,39,1,12
3360 FOR n%=1 TO wide%*high%
3370 PRINT TAB((n%-1) MOD 5*8,1+(n%-1) DIV 5 MOD 27);px%(n%);",";py%(n%);
3380 IF n%=135 THEN PROCsay("Press a key."):key%=GET:VDU 28,0,28,39,1,12
3390 NEXT
3400 PROCsay("The tour. Read along each row.")
3410 ENDPROC
3420 :
3430 DEF PROCsay(text$)
3440 VDU 28,0,29,39,29,12:COLOUR bright%:PRINT " ";text$;:COLOUR 3
3450 ENDPROC
3460 :
3470 DEF FNmove(n%)
3480 =STR$(n%)+". "+STR$(px%(n%))+","+STR$(py%(n%))
3490 :
3500 DEF FNkey(keys$)
3510 LOCAL key$
3520 REPEAT key$=FNcapital(GET):UNTIL INSTR(keys$,key$)
3530 =key$
3540 :
3550 DEF FNcapital(code%)=CHR$(code% AND &DF)
3560 :
3570 DEF PROCoops
3580 CLOSE#0:VDU 3,4,26,20,12,23,1,1;0;0;0;
3590 REPORT:PRINT " at line ";ERL
3600 ENDPROC
