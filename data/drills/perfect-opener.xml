<!-- To write a drill of your own, see docs/practice.md. -->
<Drill Version="1" Name="Perfect clear opener" Order="60"
       Description="Stack six pieces of the first bag and keep the I. The second bag can then often empty the
                    board.">
  <Task Queue="JZIOTLS" Keys="Hold"
        Text="Build a box on the left and a slope on the right. Keep the I in hold.">
    <Board>
      lll.....ss
      loo....sst
      joo...zztt
      jjj....zzt
    </Board>
  </Task>
  <Task Goal="perfect-clear" Hold="I" Queue="TJLO"
        Text="Now fill the gap with four pieces. Any way that empties the board counts.">
    <Board>
      LLL.....SS
      LOO....SST
      JOO...ZZTT
      JJJ....ZZT
    </Board>
  </Task>
  <Task Goal="perfect-clear" Hold="I" Queue="LSTJ"
        Text="The same stack, with another second bag.">
    <Board>
      LLL.....SS
      LOO....SST
      JOO...ZZTT
      JJJ....ZZT
    </Board>
  </Task>
  <Task Goal="perfect-clear" Hold="I" Queue="OJZT"
        Text="And one more.">
    <Board>
      LLL.....SS
      LOO....SST
      JOO...ZZTT
      JJJ....ZZT
    </Board>
  </Task>
</Drill>
