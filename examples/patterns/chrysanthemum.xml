<!-- Rings slow to a halt, and each bullet opens into petals that curl apart. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="ring"><param>5 + 10*$rank</param></actionRef>
        <wait>130</wait>
      </action>
    </repeat>
  </action>

  <action label="ring">
    <fire><direction type="absolute">360*$rand</direction><bulletRef label="bud"/></fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><bulletRef label="bud"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="bud">
    <speed>2.4</speed>
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>44</wait>
      <repeat>
        <times>5</times>
        <action>
          <fireRef label="petal"><param>1</param></fireRef>
          <fireRef label="petal"><param>-1</param></fireRef>
          <wait>14</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <fire label="petal">
    <direction type="relative">110*$1</direction>
    <speed>1.4</speed>
    <bullet>
      <action>
        <changeDirection><direction type="relative">-130*$1</direction><term>100</term></changeDirection>
      </action>
    </bullet>
  </fire>
</bulletml>
