<Drill Version="1" Name="Seed" Order="1" Description="One task of each kind.">
  <Task Queue="JT" Hold="I" Last="T" Keys="SoftDrop,Hold" Text="Spin.">
    <Board>jj........ j......... jtXXXXXXXX LttXXXXXXX LtXXXXXXXX</Board>
  </Task>
  <Task Goal="perfect-clear" Queue="IJLS"><Board>......XXXX ......XXXX</Board></Task>
  <Task Goal="finesse" Pieces="3"/>
</Drill>
