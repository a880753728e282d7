<!-- Bullets come and go by the hundred in every step. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>200</times><action>
        <fire><direction type="sequence">37</direction><speed>2</speed><bulletRef label="busy"/></fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
  <bullet label="busy">
    <action>
      <wait>10</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
