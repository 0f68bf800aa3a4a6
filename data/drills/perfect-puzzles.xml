<!-- To write a drill of your own, see docs/practice.md. -->
<Drill Version="1" Name="Perfect clear puzzles" Order="70"
       Description="Empty the board with the pieces that you are given, from three pieces up to ten. Hide the
                    guide to find the way yourself.">
  <Task Goal="perfect-clear" Queue="IJLS"
        Text="Three pieces fill two rows, but not in the order that they come.">
    <Board>
      ......XXXX
      ......XXXX
    </Board>
  </Task>
  <Task Goal="perfect-clear" Queue="TLZTO"
        Text="Four pieces fill this square.">
    <Board>
      XXX....XXX
      XXX....XXX
      XXX....XXX
      XXX....XXX
    </Board>
  </Task>
  <Task Goal="perfect-clear" Queue="SJTOLIZ"
        Text="Six pieces fill the space beside this slope.">
    <Board>
      XX........
      XXX.......
      XXXXX.....
      XXXXXX....
    </Board>
  </Task>
  <Task Goal="perfect-clear" Queue="IOLJSZTILOJ"
        Text="From an empty board: ten pieces, and four rows."/>
</Drill>
