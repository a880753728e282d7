<!-- Known elements out of their places. -->
<bulletml>
  <wait>50</wait>
  <action label="top">
    <fire>
      <vanish/>
      <direction type="absolute">100</direction>
      <direction type="absolute">200</direction>
      <speed>0.5</speed>
      <bullet><vanish/></bullet>
      <bullet><direction type="sequence">30</direction></bullet>
      <wait>20</wait>
    </fire>
    <bulletRef label="quickens"/>
  </action>
  <bullet label="quickens">
    <action><changeSpeed><speed>0.8</speed><term>40</term><wait>9</wait></changeSpeed></action>
  </bullet>
</bulletml>
